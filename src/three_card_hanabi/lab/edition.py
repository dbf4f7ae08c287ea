"""Which code a kept figure came from."""

import hashlib
from functools import cache
from pathlib import Path

PACKAGES = ("engine", "kernel", "bots", "lab")


@cache
def edition() -> str:
    """It changes with anything that a figure depends on, what the bots have learned included."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    for package in PACKAGES:
        for file in sorted((root / package).rglob("*.*")):
            if file.suffix != ".pyc":
                digest.update(file.read_bytes())
    return digest.hexdigest()
