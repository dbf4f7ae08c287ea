"""`hanabi export` on stores of growing size, beside a server at which a table plays flat out.

`python -m benchmarks.export [MOST_GAMES]`. For Linux.
"""

import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx

from benchmarks.running import Running
from three_card_hanabi import make_bot
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.storage.database import FILE
from three_card_hanabi.server.storage.store import open_store

COPY_THE_FIRST_GAME = """
    WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
    INSERT INTO games
        (review, code, game_number, sheet, answers, reviewable, record, reasons, facts)
    SELECT hex(randomblob(16)), NULL, 1, sheet, answers, reviewable, record, reasons, facts
    FROM copies, (SELECT * FROM games LIMIT 1)
"""


def store_games(folder: Path, count: int) -> None:
    table = Table("123456", Variant()).filled_with_bots()
    while (game := table.game) and not game.outcome:
        choice = make_bot("partner").choose(game.view(game.to_move))
        table = table.after_move(game.to_move, game.turn, str(choice.move), choice.message)
    with open_store(folder) as store:
        store.save(table)
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        database.execute(COPY_THE_FIRST_GAME, [count])


def waits(server: Running, going_on: Callable[[], bool]) -> str:
    """Of moves, made one after another."""
    seconds = []
    with httpx.Client(base_url=f"{server.url}/api", trust_env=False) as web:
        while going_on():
            table = web.post("/tables", json={"name": "A", "teammates": ["B", "C"]}).json()
            keys = [it["key"] for it in (table, *table["teammates"])]
            for turn in range(9):
                began = time.perf_counter()
                web.post(
                    f"/tables/{table['code']}/moves",
                    json={"turn": turn, "move": "discard a"},
                    headers={"Authorization": f"Bearer {keys[turn % 3]}"},
                ).raise_for_status()
                seconds.append(time.perf_counter() - began)
    return f"{1000 * median(seconds):.1f} ms, {1000 * max(seconds):.0f} ms"


def measure(folder: Path, count: int) -> str:
    store_games(folder, count)
    server, out, peak = Running(folder), folder / "games.jsonl", 0

    def exporting() -> bool:
        nonlocal peak
        # Its own high-water mark. The one in a child's resource usage counts its parent's too.
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            peak = int(line.split()[1]) if line.startswith("VmHWM") else peak
        return process.poll() is None

    try:
        quiet_until = time.monotonic() + 3
        before = waits(server, lambda: time.monotonic() < quiet_until)
        command = [sys.executable, "-m", "three_card_hanabi", "export", f"--data={folder}"]
        began = time.monotonic()
        with subprocess.Popen([*command, f"--out={out}"], stderr=subprocess.DEVNULL) as process:
            beside = waits(server, exporting)
        seconds = time.monotonic() - began
    finally:
        server.kill()
    with out.open("rb") as lines:
        games = sum(1 for _ in lines)
    size = f"{out.stat().st_size / 2**20:.0f} MB"
    return f"| {games:,} | {seconds:.1f} s | {size} | {peak / 1024:.0f} MB | {before} | {beside} |"


def main(most: str = "100000") -> None:
    print(
        "| Games | Time | File | Peak memory | A move's median and longest wait | While exporting |"
    )
    for count in (int(most) // 100, int(most) // 10, int(most)):
        with TemporaryDirectory() as folder:
            print(measure(Path(folder), count), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
