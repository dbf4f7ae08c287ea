import json
import subprocess
import sys
from pathlib import Path

SERVERS_OWN = {"fastapi", "numba", "orjson", "pydantic", "sqlite3", "three_card_hanabi.server"}
# asyncio imports subprocess itself, so this makes starting one fail instead.
NO_PROCESSES = "import runpy, subprocess, sys; subprocess.Popen = None; "


def test_a_whole_game_with_bots_needs_nothing_of_the_servers():
    script = NO_PROCESSES + "runpy.run_path(sys.argv[1], run_name='__main__')"
    command = [sys.executable, "-c", script, Path(__file__).with_name("in_memory.py")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    played = json.loads(done.stdout)
    assert (done.stderr, SERVERS_OWN & set(played["modules"])) == ("", set())
    assert played["view"]["over"]
    assert all(turn["why"] for turn in played["view"]["history"] if turn["seat"] > 1)
    assert played["answers"]["answers"] == ["Never", "", ""]
