"""Kills, full disks and damaged files."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from benchmarks.crashes import crash
from tests.servers import HANABI, refusal
from three_card_hanabi.server.storage.database import CHECKED_AT_ONCE, FILE

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's process limits")


def stop(server):
    server.process.terminate()
    assert server.process.wait(30) == 0


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE)) as database:
        database.executescript(script)


def scribble_on(file, page):
    with file.open("r+b") as opened:
        opened.seek(4096 * page)
        opened.write(b"\xff" * 4096)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob(f"{FILE}*")}


def test_no_acknowledged_move_is_lost_or_doubled_by_a_kill(tmp_path):
    counts = crash(tmp_path, kills=4)
    assert (counts["lost or changed"], counts["doubled"], counts["damaged"]) == (0, 0, 0)
    assert counts["games"] >= 6


@linux_only
def test_sigterm_stops_the_server_and_its_workers_cleanly(start_server, capfd):
    server = start_server()
    one = server.start_table(rules={"players": 2})
    one.add_bot()
    one.ask("GET", "/hint").raise_for_status()
    with one.watch(), server.http.stream("POST", "/api/lab", json={}) as lab:
        reports = lab.iter_lines()
        while not json.loads(next(reports))["people"]:
            pass
        workers = psutil.Process(server.process.pid).children()
        stop(server)
    assert len(workers) >= 2  # The bots', and one or two for the lab.
    assert psutil.wait_procs(workers, 10)[1] == []
    assert {file.name for file in server.data.iterdir()} == {FILE, "lab", "server.lock"}
    assert "Traceback" not in capfd.readouterr().err


@linux_only
def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(start_server):
    server = start_server()
    one, two, _ = server.full_table()
    before, process = one.move("discard a").json(), psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(
        psutil.RLIMIT_FSIZE, ((server.data / f"{FILE}-wal").stat().st_size + 99, usual[1])
    )
    assert refusal(refused := two.move("discard a")) == (503, "not-saved")
    assert "nothing has changed" in refused.text
    assert (one.view(), server.http.get("/api/health").status_code) == (before, 503)

    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    after = two.move("discard a").json()
    assert (after["turn"], server.http.get("/api/health").json()) == (2, {"ok": True})
    server.kill()
    server.start()
    assert two.view() == after


@linux_only
def test_read_only_data_is_refused_clearly_and_left_as_it_was(start_server):
    server = start_server()
    one, *_ = server.full_table()
    stop(server)
    before = (server.data / FILE).read_bytes()
    # Root may write to anything, unless it gives that up.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] * (os.geteuid() == 0)
    server.data.chmod(0o500)
    serve = [*as_a_user, *HANABI, "--port=0", "--no-browser", "--data", server.data]
    done = subprocess.run(serve, capture_output=True, text=True, timeout=60)
    assert (done.returncode, "--data" in done.stderr, "Traceback" in done.stderr) == (
        2,
        True,
        False,
    )

    server.data.chmod(0o700)
    (server.data / FILE).chmod(0o400)
    server.python = [*as_a_user, sys.executable]
    server.start()
    assert refusal(one.move("discard a")) == (503, "not-saved")
    assert (one.view()["turn"], (server.data / FILE).read_bytes()) == (0, before)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: run_sql(data, "PRAGMA user_version = 99"), "format 99"),
        (lambda data: run_sql(data, "PRAGMA user_version = 0"), "another program"),
        (lambda data: run_sql(data, "DROP TABLE games"), "damaged"),
        (lambda data: (data / FILE).write_text("Shopping: eggs" * 99), "not a database"),
        (lambda data: os.truncate(data / FILE, 3 * 4096), "malformed|damaged"),
        (lambda data: scribble_on(data / FILE, 3), "malformed|damaged"),
    ],
    ids=["newer", "foreign", "table gone", "text", "cut short", "scribbled on"],
)
def test_a_database_that_cannot_be_used_is_reported_and_left_untouched(
    start_server, hanabi, harm, cause
):
    server = start_server()
    server.full_table()
    stop(server)
    harm(server.data)
    before = contents(server.data)
    done = hanabi("--port=0", "--no-browser", "--data", server.data)
    assert (done.returncode, contents(server.data)) == (2, before)
    assert re.search(f"({cause}).*left as it is", done.stderr)


def test_damage_deep_in_a_large_database_is_found_and_stops_all_writing(start_server, capfd):
    server = start_server()
    one, *_ = server.full_table()
    stop(server)
    run_sql(server.data, f"INSERT INTO classes VALUES ('1', zeroblob({CHECKED_AT_ONCE}), 9e9)")
    scribble_on(server.data / FILE, 2000)
    before = (server.data / FILE).read_bytes()
    server.start()
    for _ in range(300):
        if server.http.get("/api/health").is_error:
            break
        time.sleep(0.1)
    assert refusal(one.move("discard a")) == (503, "not-saved")
    stop(server)
    assert "damaged" in capfd.readouterr().err
    assert (server.data / FILE).read_bytes() == before
