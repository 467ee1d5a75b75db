"""A match against bots in a terminal, drawn from the same scenes as the web's table."""
