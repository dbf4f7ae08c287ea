"""The routes and sockets, by subject."""
