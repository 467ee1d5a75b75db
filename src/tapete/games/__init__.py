"""The games. Each is a folder here whose `__init__.py` defines `LISTING`."""
