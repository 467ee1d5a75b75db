"""The engine owns every card and every secret. It uses the standard library alone."""
