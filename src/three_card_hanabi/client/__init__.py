"""A bot at a server's table, playing through the routes from its own computer."""
