"""Pure functions that several games call."""
