"""How requests arrive and answers leave, whatever the route."""
