"""A busy lesson's memory: `python -m benchmarks.memory [MEGABYTES…]`. For Linux.

The server is told that it has that much, and is not held to it, so that a miss would show. Each
stage adds to those before it. Run nothing else from the same environment meanwhile: pages that it
shared with the server would be counted only in part.
"""

import asyncio
import json
import os
import random
import sys
import threading
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from aiohttp import ClientSession, ClientTimeout, TCPConnector

from benchmarks.running import Running
from three_card_hanabi.play.table.codes import projector_key
from three_card_hanabi.server.workers.process import IDLE_SECONDS

STUDENTS, STAGE_SECONDS, THINKING = 90, 45, 3
# The usual rules, and variants on both sides of what the solver may take in 512 MB.
LAB_RULES: list[dict[str, object]] = [
    {},
    {"clue_tokens": 8},
    {"clue_tokens": 1},
    {"players": 2},
    {"copies": [2, 1, 1, 1]},
]


class Gauge:
    """The peak of a process and its children together, in all (PSS) and without files' pages."""

    def __init__(self, pid: int) -> None:
        self._server, self._peak = psutil.Process(pid), Counter[str]()
        self.stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def restart(self) -> None:
        self._peak = self._now()

    def row(self, stage: str) -> None:
        peak = self._peak
        self.restart()
        megabytes = f"{peak['Pss:'] / 1024:.0f} MB | {peak['Pss_Anon:'] / 1024:.0f} MB"
        print(f"| {stage} | {megabytes} | {peak['processes']} |", flush=True)

    def _watch(self) -> None:
        while not self.stopped.wait(0.05):
            self._peak |= self._now()

    def _now(self) -> Counter[str]:
        now = Counter[str]()
        for process in (self._server, *self._server.children(recursive=True)):
            with suppress(OSError):  # It has just exited.
                for line in Path(f"/proc/{process.pid}/smaps_rollup").read_text().splitlines()[1:]:
                    name, kilobytes, _ = line.split()
                    now[name] += int(kilobytes)
                now["processes"] += 1
        return now


class Lesson:
    def __init__(self, web: ClientSession, tasks: asyncio.TaskGroup) -> None:
        self._web, self._tasks, self.done = web, tasks, Counter[str]()
        self._going: list[asyncio.Task[None]] = []
        self._languages = cycle(("en", "ja", "hi", "de", "es", "fr"))

    def keep_doing(self, work: Callable[[], Awaitable[object]], pause: float) -> None:
        async def again() -> None:
            while True:
                await work()
                await asyncio.sleep(pause)

        self._going.append(self._tasks.create_task(again()))

    def end(self) -> None:
        for task in self._going:
            task.cancel()

    async def open(self) -> None:
        code, self._teacher = (await self._ask("/classes", "", {})).values()
        self._class = f"/classes/{code}"
        named = ({"name": f"Student {number}", "new_name": True} for number in range(STUDENTS))
        self._students = [
            (await self._ask(f"{self._class}/students", "", it))["key"] for it in named
        ]
        for key in (self._teacher, projector_key(self._teacher)):
            await self._follow(f"{self._class}/board/live", key)
        for key in self._students:
            await self._follow(f"{self._class}/live", key)

    async def round(self) -> None:
        await self._ask(f"{self._class}/rounds", self._teacher, {})
        places = [((await self._ask(self._class, it))["table"], it) for it in self._students]
        await asyncio.gather(*(self._play(*place) for place in places))
        await self._ask(f"{self._class}/rounds/end", self._teacher, {})
        await asyncio.gather(*(self._review(*place) for place in places))
        self.done["rounds"] += 1

    async def with_team(self) -> None:
        ticket = await self._ask("/tables", "", {"name": "Guest"})
        for _ in range(2):
            await self._ask(f"/tables/{ticket['code']}/seats", ticket["key"], {"bot": "team"})
        await self._play(ticket["code"], ticket["key"], hints=True)
        await self._review(ticket["code"], ticket["key"])
        self.done["games with team"] += 1

    async def files(self) -> None:
        language = {"Accept-Language": next(self._languages)}
        await (await self._web.post("/api/printout", json={}, headers=language)).read()
        sheet = await (await self._web.post("/api/sheets/write", json={})).read()
        await (await self._web.post("/api/sheets/draft", data=sheet)).read()
        self.done["PDFs and sheets"] += 1

    async def lab(self) -> None:
        """Each rule set has a page of its own, which stays open until its last figure."""

        async def page(rules: dict[str, object]) -> None:
            lines = await (await self._web.post("/api/lab", json={"rules": rules})).read()
            if json.loads(lines.splitlines()[-1])["state"] != "done":
                raise RuntimeError(f"The lab did not finish {rules}.")
            self.done["rule sets in the lab"] += 1

        await asyncio.gather(*map(page, LAB_RULES))

    async def _play(self, code: str, key: str, *, hints: bool = False) -> None:
        table = f"/tables/{code}"
        async with self._web.ws_connect(f"/api{table}/live") as socket:
            await socket.send_json({"key": key})
            moved = None
            while not (view := await socket.receive_json())["over"]:
                if view["legal_moves"] and moved != view["turn"]:
                    moved, move = view["turn"], random.choice(view["legal_moves"])
                    await self._ask(f"{table}/deductions", key)
                    if hints:
                        move = (await self._ask(f"{table}/hint", key))["move"]
                    await asyncio.sleep(random.uniform(0, THINKING))
                    await self._ask(f"{table}/moves", key, {"turn": moved, "move": move})

    async def _review(self, code: str, key: str) -> None:
        review = (await self._ask(f"/tables/{code}", key))["ending"]["review"]
        for part in ("/deal", ""):
            await self._ask(f"/reviews/{review}{part}", key)
        self.done["reviews"] += 1

    async def _follow(self, path: str, key: str) -> None:
        socket = await self._web.ws_connect(f"/api{path}")
        await socket.send_json({"key": key})
        self.keep_doing(socket.receive_str, 0)

    async def _ask(self, path: str, key: str, body: object = None) -> Any:
        method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {key}"}
        async with self._web.request(method, f"/api{path}", json=body, headers=headers) as answer:
            return json.loads(await answer.read())


async def measure(url: str, gauge: Gauge) -> None:
    await asyncio.sleep(5)
    gauge.row("Just started")
    connector, patient = TCPConnector(limit=0), ClientTimeout()
    web = ClientSession(url, connector=connector, raise_for_status=True, timeout=patient)
    async with web, asyncio.TaskGroup() as tasks:
        lesson = Lesson(web, tasks)
        await lesson.open()
        lesson.keep_doing(lesson.round, 1)
        await asyncio.sleep(STAGE_SECONDS)
        gauge.row(f"A class of {STUDENTS} plays round after round, and all read their reviews")
        lesson.keep_doing(lesson.with_team, 0)
        lesson.keep_doing(lesson.files, 2)
        await asyncio.sleep(STAGE_SECONDS)
        gauge.row("And a table with `team`, PDFs in six languages, and uploads")
        await lesson.lab()
        gauge.row(f"And {len(LAB_RULES)} lab pages, to their last figures")
        lesson.end()
    await asyncio.sleep(IDLE_SECONDS + 15)
    gauge.restart()
    gauge.row("Idle again")
    print(", ".join(f"{count:,} {what}" for what, count in lesson.done.items()))


async def compile_everything(url: str) -> None:
    """As building the container's image does."""
    async with ClientSession(url, raise_for_status=True, timeout=ClientTimeout()) as web:
        await (await web.post("/api/lab", json={"rules": {"colours": 2, "players": 2}})).read()


def main(sizes: list[str]) -> None:
    with TemporaryDirectory() as folder:
        server = Running(Path(folder))
        try:
            asyncio.run(compile_everything(server.url))
        finally:
            server.kill()
    for megabytes in sizes:
        os.environ["HANABI_MEMORY"] = megabytes
        print(f"| With {megabytes} MB | Peak | Without files' pages | Processes |")
        with TemporaryDirectory() as folder:
            server = Running(Path(folder), bot_pause=0.5)
            gauge = Gauge(server.process.pid)
            try:
                asyncio.run(measure(server.url, gauge))
            finally:
                gauge.stopped.set()
                server.kill()


if __name__ == "__main__":
    main(sys.argv[1:] or ["512"])
