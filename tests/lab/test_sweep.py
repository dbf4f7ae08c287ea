import csv
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import pytest
from distributed import Client

from tests.servers import HANABI
from three_card_hanabi import HanabiError, Rules
from three_card_hanabi.lab.sweep import Sweep

SMALL = ["--rule=colours=2", "--games=40", "--bot=simple", "--bot=random", "--json"]
GRID = ["sweep", "--vary", "clue_tokens=1,2,4", "--vary", "copies=[1,1,1],[1,1,1,1]", *SMALL]


def test_a_sweep_gives_a_line_a_row_and_plots_and_resumes(hanabi, tmp_path, monkeypatch):
    with monkeypatch.context() as another_day:
        another_day.setenv("PYTHONHASHSEED", "1")  # The forked commands all share one.
        first = hanabi(*GRID, "-o", "out").stdout
    lines = [json.loads(line) for line in first.splitlines()]
    with (tmp_path / "out" / "sweep.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(lines) == len(rows) == 6
    assert {row["seed"] for row in rows} == {"0"}
    for line, row in zip(lines, rows, strict=True):
        known, open_hands = (line["bounds"][name]["mean"] for name in ("known-deck", "open-hands"))
        assert known + 1e-9 >= open_hands == float(row["open-hands bound mean"])
        assert line["bots"]["simple"]["mean"] == float(row["bot simple mean"])
    assert {file.name for file in tmp_path.glob("out/*.png")} == {"clue_tokens.png", "copies.png"}

    lost, cut_short, *kept = tmp_path.glob("out/parts/*")
    lost.unlink()
    cut_short.write_text('{"figure": {"me')
    times = [file.stat().st_mtime_ns for file in kept]
    assert hanabi(*GRID, "-o", "out").stdout == first
    assert [file.stat().st_mtime_ns for file in kept] == times
    assert hanabi(*GRID, "-o", "out", "--games=41").stdout.count('"games": 41') == 12


def test_a_narrow_table_keeps_each_error_with_its_sign(hanabi, monkeypatch):
    monkeypatch.setenv("COLUMNS", "56")
    table = hanabi("sweep", "--vary", "lives=1", *SMALL[:-1]).stdout
    assert table.count("±0.") == 2


def test_impossible_points_are_named_and_the_rest_are_done(hanabi):
    done = hanabi("sweep", "--vary", "hand_size=2,3", *SMALL)
    assert (done.returncode, done.stdout.count("\n")) == (2, 1)
    assert "hand_size=3: 3 players with 3 cards each need 9 cards" in done.stderr
    assert "Did you mean lives" in hanabi("sweep", "--vary", "live=1,2").stderr
    assert "KEY=A,B,C" in hanabi("sweep", "--vary", "lives").stderr


# As a trained bot does, it reads its weights once in each process.
WEIGHTED = """
from functools import cache
from pathlib import Path
from three_card_hanabi import Choice, make_bot

@cache
def weights():
    return Path("weights").read_text()

class Bot:
    def choose(self, view):
        if weights() == "broken" and view.rules.lives == 2:
            raise ValueError
        return make_bot("simple").choose(view) if weights() == "good" else Choice("discard a")
"""
OWN = ["sweep", "--vary=lives=3", "--rule=colours=2", "--games=9", "--bot=weighted:Bot", "--json"]


def mean_with(weights, hanabi, *options):
    Path("weighted.py").write_text(WEIGHTED)
    Path("weights").write_text(weights)
    done = hanabi(*OWN, *options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["bots"]["weighted:Bot"]["mean"]


def test_a_users_bot_is_measured_afresh_by_each_sweep(hanabi):
    assert mean_with("poor", hanabi) == 0
    assert mean_with("good", hanabi) > 2


def test_a_users_bot_is_resumed_only_by_the_sweep_that_was_interrupted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("weighted.py").write_text(WEIGHTED)
    weighted = import_module("weighted")

    def sweep(weights, *lives):
        monkeypatch.setattr(weighted, "weights", lambda: weights)
        grid = [({"lives": it}, Rules(colours=2, lives=it)) for it in lives]
        return Sweep(grid, ["weighted:Bot"], 9, 0, tmp_path / "out")

    def scored(work):
        return [row.bots["weighted:Bot"].mean > 0 for row in work.run(1, None)]

    def interrupt(work):
        def press_ctrl_c(_):
            if work.resumed_bots():
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            work.run(1, None, press_ctrl_c)

    interrupt(sweep("poor", 3, 2))
    assert scored(sweep("good", 3, 2)) == [False, True]
    sweep("good", 3, 2).finish()

    interrupt(sweep("poor", 3, 2))
    assert scored(sweep("good", 3)) == [True]
    assert sweep("good", 3, 2).resumed_bots() == []

    with pytest.raises(HanabiError, match="failed in game 1"):
        scored(sweep("broken", 3, 2))
    assert scored(sweep("good", 3, 2)) == [True, True]


# It holds up the first worker to play it, so that the worker surely dies with work in hand.
HOLDS_ONE_WORKER = """
import os, time
from three_card_hanabi.bots.simple import SimpleBot

class Bot(SimpleBot):
    def __init__(self):
        if not os.path.exists("held"):
            os.mkdir("held")
            open(f"held/{os.getppid()}", "w").close()
            time.sleep(600)
"""


def test_a_dask_cluster_outlives_a_lost_worker_and_forgets_a_bots_old_weights(hanabi, tmp_path):
    (tmp_path / "holding.py").write_text(HOLDS_ONE_WORKER)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    address, sweep = (
        f"tcp://127.0.0.1:{port}",
        ["sweep", "--vary=lives=1,2", *SMALL, "--bot=holding:Bot"],
    )
    dask = [sys.executable, "-m", "dask"]
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, text=True, **options))
            running.callback(process.kill)
            return process

        start(*dask, "scheduler", f"--port={port}", *local)
        workers = [
            start(*dask, "worker", address, "--no-nanny", "--nthreads=1", *local) for _ in "12"
        ]
        with Client(address, timeout=100) as watcher:
            watcher.wait_for_workers(2, timeout=100)
        client = start(
            *HANABI, *sweep, "-o", "cluster", "--scheduler", address, stdout=subprocess.PIPE
        )
        while not (held := list(tmp_path.glob("held/*"))):
            assert client.poll() is None
            time.sleep(0.1)
        next(worker for worker in workers if str(worker.pid) == held[0].name).kill()
        clustered = client.communicate(timeout=200)[0]
        # The worker that is left has played the first of these by the time of the second.
        assert mean_with("poor", hanabi, "--scheduler", address) == 0
        assert mean_with("good", hanabi, "--scheduler", address) > 2
    assert clustered.count("\n") == 2
    assert clustered == hanabi(*sweep, "-o", "local").stdout
    assert "cannot reach" in hanabi(*GRID, "-o", "late", "--scheduler", address).stderr
