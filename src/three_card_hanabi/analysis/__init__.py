"""What can be said about one game: deductions, its review, and moments to talk about."""
