"""A quick model of a hand of tricks, and the search in it, for the four trick games."""
