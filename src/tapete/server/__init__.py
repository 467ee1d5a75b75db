"""The web table: rooms, the host of each match, the store and the routes."""
