"""Seats, tables and their storage. Nothing here knows of HTTP."""
