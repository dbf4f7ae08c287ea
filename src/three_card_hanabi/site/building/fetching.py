"""Gets the pinned packages through the user's own npm and pip, and keeps them between builds."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.lab.files import write_file
from three_card_hanabi.site.building.pins import PLATFORM, PYODIDE, PYTHON, Pin

Files = dict[str, bytes]
"""By path, with forward slashes."""

LINES_OF_A_FAILURE = 12


def cache() -> Path:
    usual = platformdirs.user_cache_path("three-card-hanabi", appauthor=False) / "site"
    return Path(os.environ.get("HANABI_SITE_CACHE") or usual)


def pyodide_files() -> Files:
    if not _is_kept(PYODIDE):
        package = f"{PYODIDE.name}@{PYODIDE.version}"
        with TemporaryDirectory() as folder:
            command = [node_tool("npm"), "pack", package, "--pack-destination", folder]
            run(command, failure=f"npm could not fetch {package}")
            _keep(PYODIDE, Path(folder), by="npm")
    with tarfile.open(_place(PYODIDE)) as archive:
        opened = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): file.read() for name, file in opened if file}


def wheel_files(pins: Sequence[Pin]) -> Files:
    if missing := [pin for pin in pins if not _is_kept(pin)]:
        packages = [f"{pin.name}=={pin.version}" for pin in missing]
        target = ["--platform", PLATFORM, "--python-version", PYTHON, "--only-binary", ":all:"]
        with TemporaryDirectory() as folder:
            command = [*_pip(), "download", "--no-deps", *target, "--dest", folder, *packages]
            run(command, failure=f"pip could not fetch {', '.join(packages)}")
            for pin in missing:
                _keep(pin, Path(folder), by="pip")
    files: Files = {}
    for pin in pins:
        with zipfile.ZipFile(_place(pin)) as wheel:
            files |= unzipped(wheel)
    return files


def unzipped(archive: zipfile.ZipFile) -> Files:
    return {
        entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()
    }


def node_tool(name: str) -> str:
    if not (found := shutil.which(name)):
        raise HanabiError(
            f"building the site needs {name}, which is not on your PATH. "
            "Install Node.js 18 or later, with npm."
        )
    return found


def run(command: Sequence[str], *, failure: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        # Node quotes the line of a script that failed, and Pyodide's are very long.
        last_lines = [line[:200] for line in done.stderr.strip().splitlines()[-LINES_OF_A_FAILURE:]]
        raise HanabiError("\n  ".join([f"{failure}. It said:", *last_lines]))


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if not (found := shutil.which("pip") or shutil.which("pip3")):
        raise HanabiError(
            "building the site needs pip, which is neither in this Python nor on your PATH."
        )
    return [found]


def _place(pin: Pin) -> Path:
    return cache() / "fetched" / f"{pin.name}-{pin.version}"


def _is_kept(pin: Pin) -> bool:
    """A damaged copy is simply fetched again."""
    file = _place(pin)
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == pin.sha256


def _keep(pin: Pin, folder: Path, *, by: str) -> None:
    content = b"".join(file.read_bytes() for file in folder.glob(f"{pin.name}-*"))
    if (found := hashlib.sha256(content).hexdigest()) != pin.sha256:
        raise HanabiError(
            f"the {pin.name} {pin.version} that {by} fetched is not the pinned one, so it was not "
            f"used. Its SHA-256 is {found}, not {pin.sha256}. Check which registry {by} is set to."
        )
    write_file(_place(pin), content)
