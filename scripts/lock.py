"""Locks the dependencies, with hashes, and fails if a supported computer would lack a wheel.

Arguments such as --upgrade go to uv.
"""

import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
COMPILE = "uv pip compile pyproject.toml --quiet --universal --python-version 3.11"
OPTIONS = "--generate-hashes --no-header --no-annotate --output-file"
LISTS = {
    "requirements/play.txt": "",
    "requirements/test.txt": "--group dev -c requirements/play.txt",
}
TRY_INSTALL = "uv pip install --quiet --dry-run --only-binary :all:"
UV_PLATFORMS = {
    ("Windows", "AMD64"): "x86_64-pc-windows-msvc",
    ("Windows", "ARM64"): "aarch64-pc-windows-msvc",
    ("Darwin", "arm64"): "aarch64-apple-darwin",
    ("Darwin", "x86_64"): "x86_64-apple-darwin",
    ("Linux", "x86_64"): "x86_64-manylinux_2_28",
    ("Linux", "aarch64"): "aarch64-manylinux_2_28",
}


def has_wheels(locked: str, platform: str, python: str) -> bool:
    options = f"--requirement {locked} --python-platform {platform} --python-version {python}"
    with TemporaryDirectory() as empty:  # So that nothing counts as already installed.
        command = [*f"{TRY_INSTALL} {options}".split(), "--target", empty]
        return subprocess.call(command, cwd=ROOT) == 0


def main(arguments: list[str]) -> None:
    for locked, more in LISTS.items():
        command = [*f"{COMPILE} {OPTIONS} {locked} {more}".split(), *arguments]
        subprocess.run(command, check=True, cwd=ROOT)
    lacking = [
        f"{locked} on {UV_PLATFORMS[computer]} with Python {python}"
        for computer, pythons in runpy.run_path(str(ROOT / "run.py"))["PYTHONS"].items()
        for python in pythons
        for locked in LISTS
        if not has_wheels(locked, UV_PLATFORMS[computer], python)
    ]
    if lacking:
        sys.exit("\n  ".join(["A wheel is missing, as shown above, for:", *lacking]))


if __name__ == "__main__":
    main(sys.argv[1:])
