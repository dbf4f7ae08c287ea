"""Files that the commands are given, and files that they write."""

import os
import stat
import subprocess
import sys

import pytest

from tests.servers import HANABI
from three_card_hanabi import HanabiError, Rules
from three_card_hanabi.cli.options import Chosen, for_each_file
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.lab.files import write_file
from three_card_hanabi.lab.reports import write_reports
from three_card_hanabi.lab.sweep import Row
from three_card_hanabi.lab.tally import Tally
from three_card_hanabi.play.variants.variant import Variant

resource = pytest.importorskip("resource", reason="these need POSIX's files and limits")


def allow_only(size):
    """As on a disk that fills up part of the way through a file."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))


@pytest.mark.parametrize("command", [["print"], ["sheet", "write"]], ids=" ".join)
def test_a_failed_command_leaves_the_old_file_and_nothing_else(tmp_path, command):
    (old := tmp_path / "old").write_text("precious")
    done = subprocess.run(
        [sys.executable, "-B", *HANABI[1:], *command, "-o", old],
        preexec_fn=lambda: allow_only(500),
        capture_output=True,
        text=True,
    )
    assert (old.read_bytes(), [*tmp_path.iterdir()]) == (b"precious", [old])
    assert (done.returncode, done.stderr) == (2, f"hanabi: cannot write {old}: File too large.\n")


@pytest.mark.parametrize("name", ["sweep.csv", "lives.png"])
def test_a_failed_report_leaves_the_old_one(tmp_path, name):
    rows = [Row({"lives": 3}, Rules(), {}, {"simple": Tally.of([4, 5], 9).figure()})]
    write_reports(rows, tmp_path, games=2, seed=0)
    old, usual = (tmp_path / name).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    allow_only(len(old) // 2)
    try:
        with pytest.raises(HanabiError, match=name):
            write_reports(rows, tmp_path, games=2, seed=0)
    finally:
        allow_only(usual)
    assert (tmp_path / name).read_bytes() == old


def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(tmp_path):
    (file := tmp_path / "file").write_text("old")
    file.chmod(0o640)
    (link := tmp_path / "link").symlink_to("file")
    write_file(link, b"new")
    assert (link.is_symlink(), file.read_text()) == (True, "new")
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_standard_output_as_the_target_gets_the_file_and_no_message(tmp_path):
    with (tmp_path / "out").open("w+b") as out:
        subprocess.run([*HANABI, "sheet", "write", "-o", "/dev/stdout"], stdout=out, check=True)
        out.seek(0)
        assert out.read() == write_sheet(Variant())


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (["*.json"], ["[a].json", "a.json", "b.json"]),
        (["c.md", "?.json"], ["c.md", "a.json", "b.json"]),
        (["[a]*"], ["[a].json"]),
    ],
)
def test_wildcards_are_expanded_on_windows(tmp_path, monkeypatch, given, read):
    for name in ("b.json", "a.json", "[a].json", "c.md"):
        (tmp_path / name).write_text("text")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    names = []
    for_each_file(given, lambda name, _: names.append(name))
    assert names == read


def test_a_wildcard_for_the_sheet_must_match_one_file(tmp_path, monkeypatch):
    (tmp_path / "one.md").write_bytes(write_sheet(Variant(Rules(lives=1))))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(HanabiError, match="cannot be read"):  # Here it is the shell's job.
        Chosen(None, "*.md", None)
    monkeypatch.setattr(sys, "platform", "win32")
    assert Chosen(None, "*.md", None).rules().lives == 1
    with pytest.raises(HanabiError, match=r"\*\.txt: cannot be read"):
        Chosen(None, "*.txt", None)
    (tmp_path / "two.md").touch()
    with pytest.raises(HanabiError, match="matches 2"):
        Chosen(None, "*.md", None)
