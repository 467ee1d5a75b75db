"""The database, and the formats of what is kept in it."""
