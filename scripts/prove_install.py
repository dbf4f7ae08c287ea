"""Installs from a wheel and from a git URL, and serves the page from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "src" / "three_card_hanabi" / "page"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True)


def wheel(folder: Path) -> str:
    """Built from the source archive, so that both are proved."""
    run(sys.executable, "-m", "build", "--quiet", "--outdir", folder)
    return str(next(folder.glob("*.whl")))


def git_url(folder: Path) -> str:
    """A repository of the files as they are now, committed or not."""
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules")
    )
    git = ["git", "-c", "user.name=check", "-c", "user.email=check@localhost"]
    for command in ("init --quiet", "add --all", "commit --quiet --no-gpg-sign --message=check"):
        run(*git, *command.split(), cwd=folder)
    return f"git+{folder.as_uri()}"


def prove(source: str, home: Path) -> None:
    venv.create(home, symlinks=os.name != "nt")
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        home,
        "install",
        "--quiet",
        "--no-compile",
        source,
        cwd=home,
    )
    command = [str(programs / "hanabi"), "--port", "0", "--data", "data", "--no-browser"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (server.stdout and (said := re.search(r"http://\S+", server.stdout.readline()))):
                sys.exit(f"Installed from {source}, the server did not start.")
            files = {f"/page/{f.relative_to(PAGE).as_posix()}": f for f in PAGE.rglob("*.*")}
            for path, file in ({"/": PAGE / "index.html"} | files).items():
                if DIRECT.open(said[0] + path, timeout=30).read() != file.read_bytes():
                    sys.exit(f"Installed from {source}, {path} differs from the checkout's.")
        finally:
            server.terminate()
    run(programs / "hanabi", "simulate", "--bot=team", "--games=1", cwd=home)  # It needs its data.
    print(f"Installed from {source}, it serves all {len(files)} files of the page.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, ThreadPoolExecutor() as both:

        def install(make: Callable[[Path], str]) -> None:
            prove(make(Path(scratch, make.__name__)), Path(scratch, f"from-{make.__name__}"))

        list(both.map(install, [wheel, git_url]))
