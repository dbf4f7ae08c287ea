"""The server's CPU time for a move, beside an earlier commit's. For Linux, in a git clone.

`python -m benchmarks.move_cost [COMMIT] [ROUNDS]` gives each server the load benchmark's crowd, and
lets the two crowds play in turn, so that both meet the same computer.
"""

import asyncio
import io
import subprocess
import sys
import tarfile
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from aiohttp import ClientSession, TCPConnector

from benchmarks.crowd import Team
from benchmarks.running import ROOT, Running
from three_card_hanabi.server.serving import allow_many_sockets

RELEASED = "61178ca"
TABLES = 500
SECONDS_A_TURN = 10


async def costs(servers: list[Running], rounds: int) -> list[float]:
    """In milliseconds a move, with the rematches and the sockets' pings."""
    seconds, moves = [0.0] * len(servers), [0] * len(servers)
    async with AsyncExitStack() as stack:
        crowds = [await seated(server, stack) for server in servers]
        for _ in range(rounds):
            for place, (server, teams) in enumerate(zip(servers, crowds, strict=True)):
                before = cpu_seconds(server)
                played = await asyncio.gather(*(team.play(SECONDS_A_TURN) for team in teams))
                seconds[place] += cpu_seconds(server) - before
                moves[place] += sum(map(len, played))
    return [1000 * spent / count for spent, count in zip(seconds, moves, strict=True)]


async def seated(server: Running, stack: AsyncExitStack) -> list[Team]:
    web = ClientSession(server.url, connector=TCPConnector(limit=0), raise_for_status=True)
    await stack.enter_async_context(web)
    teams = [Team(web) for _ in range(TABLES)]
    for team in teams:
        await team.sit_down()
        stack.callback(team.leave)
    return teams


def cpu_seconds(server: Running) -> float:
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system


def main(commit: str = RELEASED, rounds: str = "6") -> None:
    allow_many_sockets()
    with TemporaryDirectory() as scratch:
        old = Path(scratch, "old")
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(old, filter="data")
        servers = [Running(Path(scratch, "then"), root=old), Running(Path(scratch, "now"))]
        try:
            then, now = asyncio.run(costs(servers, int(rounds)))
        finally:
            for server in servers:
                server.kill()
    print(f"{commit}: {then:.2f} ms a move. Now: {now:.2f} ms, which is {now / then:.0%}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
