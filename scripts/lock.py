"""Locks the dependencies, with hashes, for every platform. Arguments such as --upgrade go to uv."""

import subprocess
import sys
from pathlib import Path

COMPILE = "uv pip compile pyproject.toml --quiet --universal --python-version 3.11"
OPTIONS = "--generate-hashes --no-header --no-annotate --output-file"
LISTS = ["requirements/play.txt", "requirements/test.txt --group dev -c requirements/play.txt"]

for locked in LISTS:
    command = [*f"{COMPILE} {OPTIONS} {locked}".split(), *sys.argv[1:]]
    subprocess.run(command, check=True, cwd=Path(__file__).resolve().parent.parent)
