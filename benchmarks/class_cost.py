"""What a join and a move cost in a large class, beside a small one. For Linux.

`python -m benchmarks.class_cost` gives one server ten classes that grow to 60 students in round 3,
and another a class that grows to 600 in round 30. Students and staff all have sockets.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from benchmarks.running import Running
from three_card_hanabi.play.table.codes import projector_key
from three_card_hanabi.server.serving import allow_many_sockets

STUDENTS, ROUNDS, TIMES = 600, 30, 10
JOINS = STUDENTS // 10  # Between rounds, and as many again in mid-round.
MOVES = 480
PAUSE = 0.01  # Seconds. So that each change is sent by itself, and not with the next.
IDLING = 10

Step = Callable[["Class"], Awaitable[None]]


class Class:
    def __init__(self, web: ClientSession) -> None:
        self._web, self.path, self.key = web, "/api/classes", ""
        self._students: list[str] = []
        self._listening: list[asyncio.Task[None]] = []
        self._moves: list[tuple[str, str, int]] = []
        self.heard = 0  # Bytes, on all of its sockets.

    async def open(self, students: int, rounds: int) -> None:
        code, self.key = (await self._post("")).values()
        self.path += f"/{code}"
        for _ in range(students):
            await self.join()
        await self.follow_newcomers(students)
        for _ in range(rounds):
            await self._post("/rounds")
            await self._post("/rounds/end")
        for key in (self.key, projector_key(self.key)):
            await self._follow("/board/live", key)

    async def join(self) -> None:
        joined = await self._post("/students", name=f"Student {len(self._students)}", new_name=True)
        self._students.append(joined["key"])

    async def join_late(self) -> None:
        await self.join()
        await self._post(f"/students/{len(self._students)}/seat")

    async def follow_newcomers(self, count: int) -> None:
        for key in self._students[-count:]:
            await self._follow("/live", key)

    async def start_round(self) -> None:
        await self._post("/rounds")
        for place, key in enumerate(self._students):
            async with self._web.get(self.path, headers=bearer(key)) as answer:
                self._moves.append(((await answer.json())["table"], key, place % 3))

    async def move(self) -> None:
        table, key, turn = self._moves.pop(0)
        body = {"turn": turn, "move": "discard a"}
        async with self._web.post(f"/api/tables/{table}/moves", json=body, headers=bearer(key)):
            pass

    def leave(self) -> None:
        for listening in self._listening:
            listening.cancel()

    async def _follow(self, path: str, key: str) -> None:
        socket = await self._web.ws_connect(self.path + path)
        await socket.send_json({"key": key})
        await socket.receive_str()
        self._listening.append(asyncio.create_task(self._listen(socket)))

    async def _listen(self, socket: ClientWebSocketResponse) -> None:
        async for message in socket:
            self.heard += len(message.data.encode())

    async def _post(self, path: str, **body: object) -> Any:
        async with self._web.post(self.path + path, json=body, headers=bearer(self.key)) as answer:
            return json.loads(await answer.read())


class School:
    """A server, and its classes."""

    def __init__(self, server: Running, web: ClientSession, count: int) -> None:
        self.server, self.web, self.classes = server, web, [Class(web) for _ in range(count)]

    def spent(self) -> tuple[float, int]:
        """The server's CPU, in milliseconds, and the bytes that it has pushed."""
        nanoseconds = Path(f"/proc/{self.server.process.pid}/schedstat").read_text().split()[0]
        return int(nanoseconds) / 1e6, sum(it.heard for it in self.classes)


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


async def compare(label: str, schools: list[School], step: Step, count: int) -> None:
    """The schools take turns, so that both meet the same computer."""
    await asyncio.sleep(1)
    cpu, sent = [0.0, 0.0], [0.0, 0.0]
    for number in range(count):
        for place, school in enumerate(schools):
            before = school.spent()
            await step(school.classes[number % len(school.classes)])
            await asyncio.sleep(PAUSE)
            after = school.spent()
            cpu[place] += (after[0] - before[0]) / count
            sent[place] += (after[1] - before[1]) / count
    print(
        f"| {label} | {cpu[0]:.1f} ms | {cpu[1]:.1f} ms | {cpu[1] / cpu[0]:.2f} "
        f"| {sent[0]:,.0f} | {sent[1]:,.0f} | {sent[1] / sent[0]:.2f} |"
    )


async def for_all(schools: list[School], step: Callable[[Class, int], Awaitable[None]]) -> None:
    for school in schools:
        for one in school.classes:
            await step(one, len(school.classes))


async def longest_wait(school: School) -> float:
    """For anyone else, while the teacher has a first look after a restart."""
    school.server.kill()
    school.server.start()
    (one,) = school.classes
    waits: list[float] = []
    await (await school.web.get("/api/health")).read()
    look = asyncio.ensure_future(school.web.get(f"{one.path}/board", headers=bearer(one.key)))
    while not waits or not look.done():
        asked = time.perf_counter()
        await (await school.web.get("/api/health")).read()
        waits.append(time.perf_counter() - asked)
    await (await look).read()
    return max(waits)


async def measure(servers: list[Running]) -> None:
    async with AsyncExitStack() as stack:
        schools = []
        for server, count in zip(servers, (TIMES, 1), strict=True):
            web = ClientSession(server.url, connector=TCPConnector(limit=0), raise_for_status=True)
            schools.append(School(server, await stack.enter_async_context(web), count))
        early = STUDENTS - 2 * JOINS
        await for_all(schools, lambda it, count: it.open(early // count, ROUNDS // count - 1))
        print("| | CPU, small | Large | Ratio | Bytes, small | Large | Ratio |")
        row = partial(compare, schools=schools)
        await row("A join between rounds", step=Class.join, count=JOINS)
        await for_all(schools, lambda it, count: it.follow_newcomers(JOINS // count))
        await for_all(schools, lambda it, _: it.start_round())
        await row("A move", step=Class.move, count=MOVES)
        await row("A join in mid-round, and its seat", step=Class.join_late, count=JOINS)

        large = schools[-1]
        before, _ = large.spent()
        await asyncio.sleep(IDLING)
        print(f"Idling, the large class takes {(large.spent()[0] - before) / IDLING / 1000:.1%}.")
        for school in schools:
            for one in school.classes:
                one.leave()
        wait = await longest_wait(large)
        print(f"A first look at the board keeps others waiting {1000 * wait:.0f} ms at most.")


def main() -> None:
    allow_many_sockets()
    with TemporaryDirectory() as scratch:
        # No bot moves, or its cost would fall on a join.
        servers = [Running(Path(scratch, it), bot_pause=3600) for it in ("small", "large")]
        try:
            asyncio.run(measure(servers))
        finally:
            for server in servers:
                server.kill()


if __name__ == "__main__":
    main()
