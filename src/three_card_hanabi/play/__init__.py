"""Playing at a table. It reaches storage and slow work only through `ports`."""
