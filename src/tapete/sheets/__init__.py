"""Score sheets for a real deck: what is written on one, and what it adds up to."""
