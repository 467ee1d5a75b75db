"""What only a table of one has: the deal of the day, results and verdicts."""
