"""The front for browsers and programs: routes, SQLite, worker processes and limits."""
