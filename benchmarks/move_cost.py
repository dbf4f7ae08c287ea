"""The server's CPU time for a move, beside an earlier commit's. For Linux, in a git clone.

`python -m benchmarks.move_cost [COMMIT] [SECONDS]` runs both servers at once, under the same crowd.
"""

import asyncio
import io
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from aiohttp import ClientSession, TCPConnector

from benchmarks.crowd import Team
from benchmarks.running import ROOT, Running
from three_card_hanabi.server.serving import allow_many_sockets

RELEASED = "61178ca"
TABLES = 200  # Each. Together they must leave the cores some slack.


async def cost(server: Running, seconds: float, start: asyncio.Barrier) -> float:
    """In milliseconds a move, rematches and idle sockets included."""
    process, connector = psutil.Process(server.process.pid), TCPConnector(limit=0)
    async with ClientSession(server.url, connector=connector, raise_for_status=True) as web:
        teams = [Team(web) for _ in range(TABLES)]
        for team in teams:
            await team.sit_down()
        await start.wait()
        before = sum(process.cpu_times()[:2])
        played = await asyncio.gather(*(team.play(seconds) for team in teams))
        spent = sum(process.cpu_times()[:2]) - before
        for team in teams:
            team.leave()
    return 1000 * spent / sum(map(len, played))


async def costs(servers: list[Running], seconds: float) -> list[float]:
    start = asyncio.Barrier(len(servers))
    return await asyncio.gather(*(cost(server, seconds, start) for server in servers))


def main(commit: str = RELEASED, seconds: str = "60") -> None:
    allow_many_sockets()
    with TemporaryDirectory() as scratch:
        old = Path(scratch, "old")
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(old, filter="data")
        servers = [Running(Path(scratch, "then"), root=old), Running(Path(scratch, "now"))]
        try:
            then, now = asyncio.run(costs(servers, float(seconds)))
        finally:
            for server in servers:
                server.kill()
    print(f"{commit}: {then:.2f} ms a move. Now: {now:.2f} ms, which is {now / then:.0%}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
