"""Bots against each other, on mirrored deals."""
