"""What a table plays by, and what the editor is told of it."""
