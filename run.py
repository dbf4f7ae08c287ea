"""Sets up what is missing, then plays (`python run.py`) or tests (`python run.py test`).

Any other arguments go to the `hanabi` command. This file needs only the standard library.
"""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)
# The Pythons for which every locked package has a wheel. `scripts/lock.py` checks this.
PYTHONS = {
    ("Windows", "AMD64"): ["3.11", "3.12", "3.13", "3.14"],
    ("Windows", "ARM64"): ["3.12", "3.13", "3.14"],
    ("Darwin", "arm64"): ["3.11", "3.12", "3.13", "3.14"],
    ("Darwin", "x86_64"): ["3.11", "3.12", "3.13"],
    ("Linux", "x86_64"): ["3.11", "3.12", "3.13", "3.14"],
    ("Linux", "aarch64"): ["3.11", "3.12", "3.13", "3.14"],
}


def set_up(purpose: str) -> None:
    """Installs the locked dependencies, unless nothing has changed since the last time."""
    locked, stamp = ROOT / "requirements" / f"{purpose}.txt", VENV / f"ready-to-{purpose}"
    inputs = locked.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up in .venv. This takes a minute, the first time only.", file=sys.stderr)
    if not (Path(PYTHON).exists() and any(VENV.glob("*/pip*"))):
        step(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Python could not make an environment. On Debian or Ubuntu, install python3-venv.",
        )
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if purpose == "test":
        pip.append("--no-compile")  # Most of it is never imported, and the rest compiles itself.
    for what in (["--requirement", str(locked)], ["--no-deps", "--editable", str(ROOT)]):
        step([*pip, *what], f"pip failed, as shown above. {likely_cause()}")
    stamp.write_text(wanted)


def likely_cause() -> str:
    version = ".".join(platform.python_version_tuple()[:2])
    pythons = PYTHONS.get((platform.system(), platform.machine()))
    if pythons is None:
        return "Some packages may not be built for this kind of computer: see docs/commands.md."
    if version not in pythons:
        return (
            f"Some packages are not built for Python {version} on this kind of computer. "
            f"Delete .venv, and run this with Python {pythons[-1]}."
        )
    return (
        "If it could not connect, setting up needs the internet. If it could not find or build "
        "a package, see docs/commands.md for the systems that work."
    )


def step(command: list[str], if_it_fails: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(if_it_fails)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or later, not {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        check = str(ROOT / "scripts" / "check.py")
        with subprocess.Popen([sys.executable, check, "--debian"]):
            set_up("test")
        command = [PYTHON, check, *arguments[1:]]
    else:
        set_up("play")
        command = [PYTHON, "-m", "three_card_hanabi", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal sent to this process reaches the server.
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
