"""A class, its rounds and its seats. Nothing here reads, writes or waits."""
