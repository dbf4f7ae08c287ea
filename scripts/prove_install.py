"""Installs from a wheel and from a git URL, and serves the page from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from three_card_hanabi.play.views.words import filled
from three_card_hanabi.text import english

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "three_card_hanabi"
INSTALLED = f"[Ll]ib/**/site-packages/{PACKAGE.name}"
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


def install(source: str, home: Path) -> None:
    """In place of any earlier copy. Its dependencies stay, so they are fetched only once."""
    pip = [sys.executable, "-m", "pip", "--python", str(home), "--disable-pip-version-check"]
    if installed := next(home.glob(INSTALLED), None):
        run(*pip, "uninstall", "--quiet", "--yes", PACKAGE.name)
        shutil.rmtree(installed, ignore_errors=True)
    run(*pip, "install", "--quiet", "--no-compile", source, cwd=home)
    expected, found = files_in(PACKAGE), files_in(next(home.glob(INSTALLED)))
    if wrong := [name for name in expected if found.get(name) != expected[name]]:
        sys.exit(f"Installed from {source}, these are missing or differ: {', '.join(wrong)}.")


def files_in(folder: Path) -> dict[str, bytes]:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts
    }


def serve_the_page(source: str, hanabi: Path, home: Path) -> None:
    files = {f"/page/{name}": content for name, content in files_in(PACKAGE / "page").items()}
    command = [str(hanabi), "--port", "0", "--data", "data", "--no-browser"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (server.stdout and (said := re.search(r"http://\S+", server.stdout.readline()))):
                sys.exit(f"Installed from {source}, the server did not start.")
            front = filled(files["/page/index.html"].decode(), english()).encode()
            for path, content in ({"/": front} | files).items():
                served = DIRECT.open(said[0] + path, timeout=30).read()
                served = (
                    re.sub(rb'<meta \w+="(og|twitter):.*\n *', b"", served)
                    if path == "/"
                    else served
                )
                if re.sub(rb'"/page-\w+/', b'"/page/', served) != content:
                    sys.exit(f"Installed from {source}, {path} differs from the checkout's.")
        finally:
            server.terminate()
    print(f"Installed from {source}, it serves all {len(files)} files of the page.")


def prove(scratch: Path) -> None:
    home = scratch / "home"
    venv.create(home, symlinks=os.name != "nt")
    hanabi = home / ("Scripts" if os.name == "nt" else "bin") / "hanabi"
    for source in (git_url(scratch / "git"), wheel(scratch / "wheel")):
        install(source, home)
        serve_the_page(source, hanabi, home)
    # Both had the same files, so one game will do. This bot is the quickest to compile.
    os.environ["NUMBA_CACHE_DIR"] = str(scratch / "compiled")
    run(hanabi, "simulate", "--bot=random", "--games=1", "--jobs=1", cwd=home)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        prove(Path(folder))
