"""Tables in use: who is watching, who has gone, and the bots' turns."""
