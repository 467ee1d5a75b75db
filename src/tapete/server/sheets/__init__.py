"""Score sheets on the server. They share the rooms' codes, links and tables."""
