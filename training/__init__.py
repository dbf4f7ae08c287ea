"""Rebuilds everything that `partner` and `team` have learned: `python -m training`."""
