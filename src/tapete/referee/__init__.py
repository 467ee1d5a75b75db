"""Counts real cards."""
