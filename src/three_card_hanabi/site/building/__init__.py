"""Writes the site's folder. None of this is sent to the browser."""
