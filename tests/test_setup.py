"""Setting up on computers other than this one."""

import platform
import re
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from scripts import lock


@pytest.mark.parametrize("locked", lock.LISTS)
@pytest.mark.parametrize(("machine", "old"), [("x86_64", True), ("arm64", False)])
def test_only_an_intel_mac_gets_the_last_numba_that_is_built_for_it(locked, machine, old):
    lines = (run.ROOT / locked).read_text().splitlines()
    pins = [Requirement(line.rstrip("\\ ")) for line in lines if line.startswith("numba==")]
    mac = {"sys_platform": "darwin", "platform_machine": machine}
    (pin,) = (pin for pin in pins if not pin.marker or pin.marker.evaluate(mac))
    assert ("0.62.1" in pin.specifier) == old


@pytest.mark.parametrize(
    ("machine", "minor", "cause"),
    [
        ("x86_64", "14", "not built for Python 3.14 .* with Python 3.13"),
        ("arm64", "14", "If it could not connect"),
        ("ppc", "11", "this kind of computer"),
    ],
)
def test_a_failed_set_up_names_its_likely_cause(tmp_path, monkeypatch, machine, minor, cause):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: "pip" in command)
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: machine)
    monkeypatch.setattr(platform, "python_version_tuple", lambda: ("3", minor, "0"))
    with pytest.raises(SystemExit, match=cause):
        run.set_up("play")


def test_locking_fails_if_one_computer_lacks_a_wheel(monkeypatch):
    lacking = {"x86_64-apple-darwin", "3.12", "requirements/play.txt", "--only-binary"}
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: None)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: lacking <= set(command))
    with pytest.raises(SystemExit, match=r":\n.*play.txt on x86_64-apple-darwin with Python 3.12$"):
        lock.main([])


def test_what_is_declared_allows_what_is_locked_and_no_numba_that_was_never_tested():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]
    lines = (run.ROOT / "requirements" / "play.txt").read_text()
    pins = re.findall(r"(?m)^([\w.-]+)==(\S+)", lines)
    declared = [Requirement(it) for it in project["dependencies"] if ";" not in it]
    allowed = {canonicalize_name(it.name): it.specifier for it in declared}
    assert [(name, it) for name, it in pins if name in allowed and it not in allowed[name]] == []
    newest = max(int(it.split(".")[1]) for name, it in pins if name == "numba")
    assert f"0.{newest + 1}" not in allowed["numba"]


def test_nothing_says_to_install_this_package_by_name_as_it_is_not_published():
    files = [*run.ROOT.glob("*.md"), *run.ROOT.glob("docs/*.md"), *run.ROOT.glob("src/**/*.py")]
    by_name = re.compile(r"install\W+three.card.hanabi|three.card.hanabi\[")
    assert [it.name for it in files if by_name.search(it.read_text(encoding="utf-8"))] == []
