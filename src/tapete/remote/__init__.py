"""Seats a bot at a web table."""
