import json
import os
import signal
import subprocess
import sys
import time

import pytest

from tests.servers import HANABI
from three_card_hanabi import Record

BOTS = """
import random, time
from pathlib import Path
from three_card_hanabi import Choice

class Dicey:
    def choose(self, view):
        return Choice(str(random.choice(view.legal_moves)))

class Illegal:
    def choose(self, view):
        return Choice("play z")

class Broken:
    def choose(self, view):
        return 1 / 0

class Stuck(Dicey):
    calls = 0
    def choose(self, view):
        Stuck.calls += 1
        if Stuck.calls > 100:
            Path("stuck").touch()
            time.sleep(600)
        return super().choose(view)
"""


@pytest.fixture
def simulate(hanabi, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)

    def run(*arguments):
        done = hanabi("simulate", "--json", *map(str, arguments))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout) | {"seconds": None}

    return run


@pytest.mark.parametrize(("bot", "games"), [("random", 120_001), ("mine:Dicey", 230)])
def test_one_seed_gives_one_result_whatever_the_jobs(simulate, bot, games):
    one, three = (
        simulate("--bot", bot, "--games", games, "--seed", 7, "--jobs", j) for j in (1, 3)
    )
    assert one == three != simulate("--bot", bot, "--games", games, "--seed", 8) | {"seed": 7}
    assert sum(one["counts"]) == one["games"] == games


def test_every_bot_gets_the_same_deals_and_its_records_add_up(simulate, hanabi, tmp_path):
    decks = []
    for bot in ("random", "simple"):
        result = simulate("--bot", bot, "--games", 30, "--save", bot)
        assert result == simulate("--bot", bot, "--games", 30)
        games = [
            Record.from_json(f.read_text()).game for f in sorted(tmp_path.glob(f"{bot}/*.json"))
        ]
        assert result["mean"] == pytest.approx(sum(game.score for game in games) / 30)
        assert result["moves"] == sum(game.turn for game in games)
        decks.append([game.deck for game in games])
    assert decks[0] == decks[1]
    assert "already holds records" in hanabi("simulate", "--save", "random").stderr


def test_rules_too_large_for_the_kernel_run_on_the_engine_and_say_so(hanabi):
    big = ["--rule", "colours=6", "--rule", "copies=3,3,3,3,3"]
    said = hanabi("simulate", "--bot", "random", "--games", "5", *big).stdout
    assert "too large for the kernel" in said
    assert "█" in said


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("simpel", "Did you mean simple?"),
        ("absent:Bot", "No module named 'absent'"),
        ("mine:time", "not a class with a choose"),
        ("mine:Illegal", "failed in game 1, move 1: seat 1 has no card in slot z"),
        ("mine:Broken", "move 1: ZeroDivisionError: division by zero (mine.py, line 16)"),
    ],
)
@pytest.mark.usefixtures("simulate")
def test_a_bad_bot_gets_one_plain_message(hanabi, bot, cause):
    done = hanabi("simulate", "--bot", bot)
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
@pytest.mark.usefixtures("simulate")
def test_no_worker_outlives_the_command_even_if_a_bot_is_stuck(tmp_path, name):
    command = [*HANABI, "simulate", "--bot", "mine:Stuck", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        while not (tmp_path / "stuck").exists() and process.poll() is None:
            time.sleep(0.05)
        send = os.killpg if name == "SIGINT" else os.kill  # Ctrl-C reaches the workers too.
        send(process.pid, signal.Signals[name])
        try:  # Standard error ends only once every worker has let go of it.
            said = process.communicate(timeout=30)[1]
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    if name == "SIGINT":
        assert (said.strip(), process.returncode) == (b"", 130)
    if name == "SIGTERM":
        assert (said, process.returncode) == (b"", 143)
