"""A whole school at once: `python -m benchmarks.load [SECONDS]`. For Linux, on idle cores."""

import asyncio
import gc
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from aiohttp import ClientSession, TCPConnector

from benchmarks.crowd import Team
from benchmarks.running import Running
from three_card_hanabi import make_bot
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.serving import allow_many_sockets
from three_card_hanabi.server.storage.store import open_store

STORED = 100_000
BOT_TABLES = 200


def store_finished_games(folder: Path) -> None:
    table = Table("", Variant()).filled_with_bots()
    while (game := table.game) and not game.outcome:
        choice = make_bot("partner").choose(game.view(game.to_move))
        table = table.after_move(game.to_move, game.turn, str(choice.move), choice.message)
    codes = [str(100_000 + 9 * number) for number in range(STORED)]
    with open_store(folder) as store:
        for code in codes:
            store.save(replace(table, code=code, review=new_key()))


async def other_work(web: ClientSession) -> None:
    """Tables of `team`, the slowest bot, and as many lab jobs as can run."""

    async def lab(tokens: int) -> None:
        await (await web.post("/api/lab", json={"rules": {"clue_tokens": tokens}})).read()

    async with asyncio.TaskGroup() as jobs:
        for tokens in range(1, 7):
            jobs.create_task(lab(tokens))
        while True:
            await (await web.post("/api/shows", json={"bot": "team"})).read()
            await asyncio.sleep(30 / BOT_TABLES)  # A game of theirs lasts about that long.


async def crowd(server: Running, tables: int, seconds: float, *, busy: bool) -> str:
    connector, process = TCPConnector(limit=0), psutil.Process(server.process.pid)
    async with ClientSession(server.url, connector=connector, raise_for_status=True) as web:
        teams = [Team(web) for _ in range(tables)]
        for team in teams:
            await team.sit_down()
        beside = asyncio.create_task(other_work(web) if busy else asyncio.sleep(0))
        gc.disable()  # This program's own pauses would be counted against the server.
        process.cpu_percent()
        played = await asyncio.gather(*(team.play(seconds) for team in teams))
        cpu, own = process.cpu_percent(), process.memory_info().rss
        whole = own + sum(child.memory_info().rss for child in process.children())
        gc.enable()
        for team in teams:
            team.leave()
        beside.cancel()
        with suppress(asyncio.CancelledError):
            await beside
    waits = [1000 * wait for some in played for wait in some]
    times = f"{median(waits):.1f} ms | {quantiles(waits, n=100)[-1]:.1f} ms"
    memory = f"{own / 2**20:.0f} MB | {whole / 2**20:.0f} MB"
    return f"{len(waits) / seconds:.0f} | {times} | {cpu:.0f}% | {memory}"


def measure(case: str, seconds: float, tables: int = 500) -> str:
    with TemporaryDirectory() as folder:
        if case == "stored":
            store_finished_games(Path(folder))
        module, began = f"benchmarks.{'echo' if case == 'echo' else 'running'}", time.perf_counter()
        server = Running(Path(folder), module, show_pause=2)
        start_up = time.perf_counter() - began
        try:
            row = asyncio.run(crowd(server, tables, seconds, busy=case == "busy"))
        finally:
            server.kill()
    return f"| {case} | {tables} | {start_up:.2f} s | {row} |"


if __name__ == "__main__":
    allow_many_sockets()
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    print("| Case | Tables | Start-up | Moves/s | Median | 99th | CPU | Memory | With workers |")
    for case in ("echo", "plain", "stored", "busy"):
        print(measure(case, seconds), flush=True)
    for tables in (1000, 1500, 2000):
        print(measure("plain", seconds, tables), flush=True)
