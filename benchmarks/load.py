"""A whole school at once, on idle cores and Linux: `python -m benchmarks.load [SECONDS [CASE…]]`"""

import asyncio
import gc
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from ipaddress import IPv4Address
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from aiohttp import ClientSession, TCPConnector

from benchmarks.crowd import Team
from benchmarks.running import ROOT, Running
from three_card_hanabi import make_bot
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.serving import allow_many_sockets
from three_card_hanabi.server.storage.store import open_store

STORED = 100_000
BOT_TABLES = 200
CASES = ("echo", "plain", "stored", "busy", "greedy", "more")
FIRST_ADDRESS = IPv4Address("198.18.0.1")  # Each table has one of its own.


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


@asynccontextmanager
async def greedy_client(server: Running) -> AsyncIterator[None]:
    command = ("-m", "benchmarks.greedy", str(server.port))
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert process.stdout
        await process.stdout.readline()
        yield
        if process.returncode is not None:
            raise RuntimeError("The greedy client stopped early.")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def newcomers_waits(web: ClientSession) -> dict[str, float]:
    """The seconds that someone else waits for each thing. A refusal ends the benchmark."""
    waits = {}

    async def ask(what: str, method: str, path: str, key: str = "", **body: object) -> Any:
        began, headers = time.perf_counter(), {"Authorization": f"Bearer {key}"}
        async with web.request(method, f"/api/{path}", json=body, headers=headers) as answer:
            found = await (answer.json() if "/json" in answer.content_type else answer.read())
        waits[what] = time.perf_counter() - began
        return found

    code, key = (await ask("a class", "POST", "classes")).values()
    await ask("joining it", "POST", f"classes/{code}/students", name="One")
    await ask("Start round", "POST", f"classes/{code}/rounds", key)
    await ask("a PDF", "POST", "printout")
    ticket = await ask("a table", "POST", "tables", name="One")
    table, key = f"tables/{ticket['code']}", ticket["key"]
    for _ in range(2):
        await ask("seating a bot", "POST", f"{table}/seats", key, bot="default")
    await ask("a hint", "GET", f"{table}/hint", key)
    return waits


async def newcomers(web: ClientSession, seconds: float) -> None:
    await asyncio.sleep(seconds / 2)
    waits = (f"{what} {wait:.2f} s" for what, wait in (await newcomers_waits(web)).items())
    print(f"Beside the greedy client, a newcomer waits for: {', '.join(waits)}", file=sys.stderr)


async def crowd(server: Running, tables: int, seconds: float, case: str) -> str:
    connector, process = TCPConnector(limit=0), psutil.Process(server.process.pid)
    async with (
        ClientSession(server.url, connector=connector, raise_for_status=True) as web,
        AsyncExitStack() as greed,
    ):
        teams = [Team(web, str(FIRST_ADDRESS + number)) for number in range(tables)]
        if case == "greedy":
            await newcomers_waits(web)  # So that the workers' start is not counted later.
            await greed.enter_async_context(greedy_client(server))
        for team in teams:
            await team.sit_down()
        beside = asyncio.create_task(other_work(web) if case == "busy" else asyncio.sleep(0))
        arriving = asyncio.create_task(
            newcomers(web, seconds) if case == "greedy" else asyncio.sleep(0)
        )
        gc.disable()  # This program's own pauses would be counted against the server.
        process.cpu_percent()
        played = await asyncio.gather(*(team.play(seconds) for team in teams))
        cpu, own = process.cpu_percent(), process.memory_info().rss
        whole = own + sum(child.memory_info().rss for child in process.children())
        gc.enable()
        await arriving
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
            row = asyncio.run(crowd(server, tables, seconds, case))
        finally:
            server.kill()
    return f"| {case} | {tables} | {start_up:.2f} s | {row} |"


if __name__ == "__main__":
    allow_many_sockets()
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    print("| Case | Tables | Start-up | Moves/s | Median | 99th | CPU | Memory | With workers |")
    for case in sys.argv[2:] or CASES:
        if case not in CASES:
            sys.exit(f"The cases are {', '.join(CASES)}.")
        for tables in (1000, 1500) if case == "more" else (500,):
            print(measure(case, seconds, tables), flush=True)
