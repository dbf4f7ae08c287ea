"""The other processes, which do whatever is slow."""
