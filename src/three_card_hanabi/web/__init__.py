"""The game in a browser: routes, the live socket, and the page that uses them."""
