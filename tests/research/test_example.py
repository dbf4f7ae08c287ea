"""The worked example, with the script and the commands taken from its page."""

import json
import re
import runpy
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.research.test_sit import play_beside_bots, until
from tests.servers import Seat

PAGE = Path(__file__).parents[2] / "docs" / "research.md"
GAMES = 25


def test_collect_games_fit_a_policy_measure_it_and_seat_it(start_server, hanabi, monkeypatch):
    example = PAGE.read_text(encoding="utf-8").partition("\n## A worked example")[2]
    script = re.search(r"```python\n(.*?)```", example, re.DOTALL)[1]
    commands = re.findall(r"^(?:hanabi|python) (.*)", example, re.MULTILINE)
    export, fit, mixed, _, sit = map(shlex.split, commands)
    server = start_server(bot_pause=0, show_pause=0, bot_timeout=120)
    export[export.index("study")] = str(server.data)

    shows = [server.http.post("/api/shows", json={}).json()["code"] for _ in range(GAMES)]
    for code in shows:
        until(Seat(server, code, None), lambda view: view["over"])
    assert hanabi(*export).stderr == f"Exported {GAMES} finished games.\n"

    Path("imitator.py").write_text(script, encoding="utf-8")
    monkeypatch.setattr(sys, "argv", fit[:1])
    with pytest.raises(SystemExit, match=r"FILE \[BOT]"):
        runpy.run_path(fit[0], run_name="__main__")
    monkeypatch.setattr(sys, "argv", fit)
    runpy.run_path(fit[0], run_name="__main__")
    measured = json.loads(hanabi(*mixed, "--games=60", "--jobs=1", "--json").stdout)
    assert measured["mean"] > 4.3  # It gets about 5.8, and a seat that plays at random 3.5.

    host = server.start_table()
    host.add_bot("partner")
    sit[1] = f"{server.url}/t/{host.code}"
    with ThreadPoolExecutor() as beside:
        sitting = beside.submit(hanabi, *sit, "--games=1", "--pause=0")
        play_beside_bots(host)
    assert (sitting.result().returncode, sitting.result().stderr) == (0, "")
    hanabi(*export, "--bot-names")
    last = json.loads(Path("games.jsonl").read_text(encoding="utf-8").splitlines()[-1])
    assert {turn["bot"] for turn in last["turns"][2::3]} == {"imitator:Imitator"}
