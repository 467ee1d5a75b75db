"""How each game with a quick model compares two sets of weights, for `scripts/tune.py`."""
