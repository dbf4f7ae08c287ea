"""What a seat or a visitor is shown."""
