"""The static site: the page, with `play` running in the browser in place of a server."""
