"""Kills the server at random moments of play: `python -m benchmarks.crashes [KILLS]`."""

import random
import sqlite3
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import httpx

from benchmarks.running import Running
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.server.storage.database import FILE

TIMEOUT = 120


class Team:
    """Plays game after game, as fast as it can, and asks again whenever it gets no answer."""

    def __init__(self, web: httpx.Client, bots: int) -> None:
        self._web, self._bots = web, bots
        self.counts = Counter[str]()
        self.games: dict[str, list[str]] = {}  # The moves that each table has acknowledged.

    def play_until(self, stop: Event) -> None:
        while not stop.is_set():
            self._play(*self._sit_down())

    def check_all(self) -> None:
        for table, moves in self.games.items():
            self.counts["lost or changed"] += self._ask(f"{table}/record")["moves"] != moves

    def _sit_down(self) -> tuple[str, dict[int, str]]:
        first = self._ask("/api/tables", name="One")
        table, keys = f"/api/tables/{first['code']}", {1: first["key"]}
        for seat in range(2, 4 - self._bots):
            keys[seat] = self._ask(f"{table}/seats", name="Friend", key=new_key())["key"]
        while not self._ask(table)["dealt"]:
            self._ask(f"{table}/seats", keys[1], bot="simple")
        return table, keys

    def _play(self, table: str, keys: dict[int, str]) -> None:
        known, sent, deadline = list[str](), 0, time.monotonic() + TIMEOUT
        view = self._ask(table)
        while True:
            moves = [turn["move"] for turn in view["history"]]
            self.counts["lost or changed"] += moves[: len(known)] != known
            self.counts["doubled"] += sum(it["seat"] in keys for it in view["history"]) > sent
            known = self.games[table] = moves
            if view["over"]:
                self.counts.update({"games": 1, "moves": len(moves)})
                return
            if time.monotonic() > deadline:
                raise TimeoutError(f"{table} has hung")
            if view["legal_moves"]:
                move, sent = random.choice(view["legal_moves"]), sent + 1
                view = self._ask(f"{table}/moves", keys[view["seat"]], turn=len(moves), move=move)
                known = [*known, move]
            else:
                view = self._ask(table, keys.get(view["to_move"], keys[1]))

    def _ask(self, path: str, key: str = "-", /, **body: object) -> Any:
        deadline = time.monotonic() + TIMEOUT
        headers = {} if key == "-" else {"Authorization": f"Bearer {key}"}
        while time.monotonic() < deadline:
            try:
                answer = self._web.request(
                    "POST" if body else "GET", path, json=body or None, headers=headers
                )
            except httpx.TransportError as error:
                cut_off = "move" in body and not isinstance(error, httpx.ConnectError)
                self.counts["moves cut off"] += cut_off
                time.sleep(0.05)
            else:
                # A bot that was seated twice finds the table full.
                return None if "bot" in body else answer.raise_for_status().json()
        raise TimeoutError("The server did not come back")


def crash(folder: Path, kills: int) -> Counter[str]:
    server, stop = Running(folder, bot_pause=0), Event()
    with httpx.Client(base_url=server.url, trust_env=False, timeout=TIMEOUT) as web:
        teams = [Team(web, bots) for bots in (0, 0, 0, 0, 1, 2)]
        with ThreadPoolExecutor(len(teams)) as pool:
            playing = [pool.submit(team.play_until, stop) for team in teams]
            try:
                for _ in range(kills):
                    time.sleep(random.uniform(0.1, 1.5))
                    server.kill()
                    server.start()
                stop.set()
                for team, game in zip(teams, playing, strict=True):
                    game.result()
                    team.check_all()
            finally:
                stop.set()
                server.kill()
    counts = Counter[str]()
    for team in teams:
        counts.update(team.counts)
    with closing(sqlite3.connect(folder / FILE)) as database:
        counts["damaged"] = int(database.execute("PRAGMA integrity_check").fetchall() != [("ok",)])
    return counts


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        print(dict(found := crash(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100)))
    sys.exit(found["lost or changed"] + found["doubled"] + found["damaged"] > 0)
