"""The database: opening, upgrading, reading, writing and copying it."""
