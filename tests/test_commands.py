import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from importlib.metadata import version

import httpx
import pytest

from tests.games import DECK
from tests.servers import HANABI

MOVES = ["play a", "clue 3 2", "play a", "discard b"]


@pytest.fixture
def record(tmp_path):
    def write(name="game.json", encoding="utf-8", **fields):
        text = json.dumps({"deck": DECK, "moves": MOVES} | fields, ensure_ascii=False)
        (tmp_path / name).write_text(text, encoding)
        return name

    return write


@contextmanager
def serving(*arguments):
    command = [*HANABI, "--no-browser", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = re.search(r"http://\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.kill()


def test_the_version_is_the_installed_one_and_starts_no_server(hanabi):
    done = hanabi("--version")
    assert (done.returncode, done.stdout) == (0, f"hanabi {version('three-card-hanabi')}\n")


def test_replay_tells_the_game(hanabi, record):
    told = hanabi("replay", record(players=["One", "[red]Two", "Three\x1b[2J"])).stdout
    assert "One played red 1." in told
    assert "[red]Two holds green 1, red 2" in told
    assert "tried blue 2" in told
    assert "Score: 1 out of 9." in told
    assert "\x1b" not in told


def test_replay_does_the_good_files_and_names_the_bad(hanabi, record):
    bad = record("friday.json", moves=["play a", "clue 3 red"])
    done = hanabi("replay", "--json", bad, "absent.json", record())
    good = {"file": "game.json", "score": 1, "lives": 2, "clue_tokens": 4, "over": False}
    assert (done.returncode, json.loads(done.stdout)) == (2, good)
    assert "friday.json, move 2: seat 3 holds no red card" in done.stderr
    assert "absent.json: cannot be read" in done.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_replay_reads_files_as_windows_saves_them(hanabi, record, encoding):
    file = record(encoding=encoding, players=["Première", "Two", "Three"])
    assert "Première played red 1." in hanabi("replay", file).stdout


def test_a_rule_on_the_command_line_overrides_the_record(hanabi, record):
    done = hanabi("replay", "--json", "--rule", "lives=5", record(rules={"lives": 2}))
    assert json.loads(done.stdout)["lives"] == 4


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--rule=lives", "KEY=VALUE"),
        ("--rule=lives=0", "lives must"),
        ("--preset=clasic", "classic"),
    ],
)
def test_bad_rules_get_one_plain_message(hanabi, record, option, cause):
    for done in (hanabi("replay", record(), option), hanabi(option, "--data=data")):
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        assert cause in done.stderr


def test_a_busy_port_that_was_asked_for_is_refused(hanabi):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        done = hanabi("serve", "--port", str(port), "--data", "data", "--no-browser")
    assert (done.returncode, f"port {port} is busy" in done.stderr) == (2, True)


def test_a_second_server_takes_the_next_port_but_never_the_same_data(hanabi, tmp_path):
    with serving("--data", "one") as one, serving("--data", "two") as two:
        assert one.url != two.url
        assert "is busy, so this is on port" in two.stdout.readline()
        assert "already running on one" in hanabi("--data", "one", "--no-browser").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_it_serves_house_rules_and_stops_cleanly_on_ctrl_c(tmp_path):
    with serving("--data", tmp_path, "--port", 0, "--rule", "lives=1") as server:
        rules = httpx.post(f"{server.url}/api/rules", json={}, trust_env=False, timeout=30).json()
        server.send_signal(signal.SIGINT)
        assert (rules["rules"]["lives"], server.wait(30)) == (1, 0)
