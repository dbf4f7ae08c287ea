"""Standard streams that are full, closed, or no longer read."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest

from tests.games import DECK
from tests.servers import HANABI

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")

RECORD = json.dumps({"deck": DECK, "moves": ["play a"]})
# One for each way of writing: Typer's, print, Rich, bytes, and a prompt.
COMMANDS = ["--help", "replay --json game.json", "replay game.json", "sheet write", "play"]


@pytest.fixture(autouse=True)
def _beside_a_record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.json").write_text(RECORD)


def shell(line):
    return ["sh", "-c", f'exec "$@" {line}', "sh", *HANABI]


def run(line, stdout=subprocess.PIPE):
    streams = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.run(shell(line), **streams, text=True, timeout=120)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_gets_one_plain_message(command):
    done = run(f"{command} >/dev/full")
    said = "hanabi: cannot write the output: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, said)


@pytest.mark.parametrize("command", ["replay --json game.json", "sheet write"])
def test_a_pipe_with_no_reader_ends_it_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(command, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("line", ["sheet write >&-", "play <&-", "play 0>/dev/null"])
def test_a_closed_stream_is_taken_as_empty(line):
    done = run(line)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_a_lost_warning_neither_stops_the_work_nor_joins_its_output(errors):
    done = run(f"replay --json absent.json game.json {errors}")
    assert (done.returncode, json.loads(done.stdout)["score"]) == (2, 1)


@pytest.mark.parametrize("streams", ["<&- >&- 2>&-", ">/dev/full 2>&1"])
def test_the_server_and_its_workers_need_no_streams(streams):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, answer = f"http://127.0.0.1:{port}/api/reviews", None
    with subprocess.Popen(shell(f"--no-browser --data data --port {port} {streams}")) as server:
        try:
            while answer is None and server.poll() is None:
                time.sleep(0.1)
                with suppress(httpx.ConnectError):
                    answer = httpx.post(url, content=RECORD, trust_env=False, timeout=60)
        finally:
            server.terminate()
    assert (server.returncode, answer.status_code) == (0, 200)
