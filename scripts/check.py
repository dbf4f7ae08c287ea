"""Every check that CI makes. `python run.py test` starts this in the project's environment.

`python run.py test --browsers` instead plays a game in Firefox and in WebKit, which CI does not.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHECKS = [
    "ruff check",
    "ruff format --check",
    "mypy",
    "lint-imports",
    "python scripts/page_types.py --check",
    "npm run --silent lint",
    "npm run --silent types",
    "npm run --silent browsers",
]
# Between them, these fill Numba's cache. Otherwise many tests would compile the same code at once.
WARM_UPS = [
    "hanabi simulate --bot=random --games=1 --jobs=1 --json",
    "hanabi simulate --bot=partner --games=1 --jobs=1 --json",
    "hanabi simulate --bot=team --games=1 --jobs=1 --json",
    "hanabi solve --deck=R1,R2,R3,R4,G1,G2,G3,G4,B1,B2,B3,B4 --json",
    "hanabi solve --bound=open-hands --rule=colours=2 --rule=players=2 --jobs=1 --json",
    "hanabi solve --bound=known-deck --rule=colours=2 --rule=players=2 --jobs=1 --json",
]
TESTS_ALONE = "pytest -m alone"
OTHER_TESTS = "pytest --numprocesses 4 --dist worksteal --durations 10 -m not(alone)"
PROVE_INSTALL = "python scripts/prove_install.py"
HEADLESS_SHELL = "chromium-headless-shell"
# Each program that `--browsers` needs, and the Debian package that has it.
OTHER_BROWSERS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def run(command: str, *more: str) -> bool:
    print(f"\n$ {command}", *more, flush=True)
    program, *arguments = command.split()
    return subprocess.call([shutil.which(program) or program, *arguments, *more], cwd=ROOT) == 0


def failures(*commands: str) -> list[str]:
    return [command for command in commands if not run(command)]


def put_on_path(*folders: Path | str) -> None:
    os.environ["PATH"] = os.pathsep.join([*map(str, folders), os.environ["PATH"]])


def from_debian(*packages: str) -> bool:
    """Only as root, as in a container: this never asks for a password."""
    debian = sys.platform == "linux" and Path("/etc/debian_version").exists()
    if not debian or shutil.which("snap") or not os.access("/var/lib/dpkg", os.W_OK):
        return False
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    install = "apt-get install -y -qq --no-install-recommends"
    return run("apt-get update -qq") and run(install, *packages)


def chromium() -> str | None:
    """The shell needs far less CPU than the whole browser. None means Playwright's own."""
    return shutil.which(HEADLESS_SHELL) or shutil.which("chromium")


def get_browser() -> bool:
    return bool(chromium() or run("playwright install chromium"))


def get_javascript_checkers() -> bool:
    node = Path(sys.prefix) / "node"
    put_on_path(node / "bin", node / "Scripts")
    has_npm = shutil.which("npm") or from_debian("npm") or run("nodeenv --node=lts", str(node))
    return bool(has_npm) and run("npm ci --no-audit --no-fund")


def play_in_other_browsers(*more: str) -> bool:
    missing = [package for program, package in OTHER_BROWSERS.items() if not shutil.which(program)]
    if missing and not from_debian(*missing):
        sys.exit(f"This check needs Debian's browsers: sudo apt-get install {' '.join(missing)}")
    return run("pytest -v -rP --tb=short tests/browser/other_browsers.py", *more)


def get_debians_tools() -> None:
    """This needs no Python package, so `run.py` has it done while pip works."""
    for program in (HEADLESS_SHELL, "caddy"):
        if not shutil.which(program):
            from_debian(program)


def get_tools() -> None:
    if not (get_browser() and get_javascript_checkers()):
        sys.exit("The browser or the JavaScript checkers could not be installed: see above.")
    if not shutil.which("caddy"):
        print("There is no Caddy here, so the test behind a proxy will be skipped, or fail in CI.")


def check_everything() -> list[str]:
    """The steps that use one core go two at a time. It returns those that failed."""
    with ThreadPoolExecutor(1) as beside:
        warming = beside.submit(failures, *WARM_UPS)
        installing = beside.submit(failures, PROVE_INSTALL)
        get_tools()
        failed = failures(*CHECKS) + warming.result()
        return failed + failures(TESTS_ALONE, OTHER_TESTS) + installing.result()


def main() -> None:
    if sys.argv[1:] == ["--debian"]:
        get_debians_tools()
        return
    put_on_path(sysconfig.get_path("scripts"))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python hundreds of times.
    if sys.argv[1:2] == ["--browsers"]:
        sys.exit(0 if play_in_other_browsers(*sys.argv[2:]) else 1)
    if sys.argv[1:]:
        get_tools()
        sys.exit(0 if run("pytest", *sys.argv[1:]) else 1)
    if failed := check_everything():
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
