"""Who sits where, and the game between them. Nothing here changes or waits."""
