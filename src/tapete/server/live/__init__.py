"""A room in memory: who is in it, and the steps that change it."""
