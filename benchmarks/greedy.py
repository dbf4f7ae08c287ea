"""One client that takes all it can and ignores every refusal, for `benchmarks.load`.

It is given the port of that benchmark's own server, and says "ready" once it holds all it can.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count, product
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout, TCPConnector

from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.server.serving import allow_many_sockets

ADDRESS = {"X-Forwarded-For": "192.0.2.1"}
SOCKETS, SHOWS = 6000, 1000


async def do_its_worst(web: ClientSession) -> None:
    async def ask(path: str, method: str = "POST", **body: object) -> Any:
        async with web.request(method, f"/api/{path}", json=body) as answer:
            content = await answer.read()
            return await answer.json() if content.startswith(b'{"code"') else None

    async def hold_socket(code: str, key: str | None) -> None:
        with suppress(ClientError):
            socket = await web.ws_connect(f"/api/tables/{code}/live")
            await socket.send_json({"key": key})
            await socket.receive()
            tasks.create_task(listen(socket))

    async def listen(messages: AsyncIterator[object]) -> None:
        async for _ in messages:
            pass

    async def stalled_upload() -> None:
        async def stalling() -> AsyncIterator[bytes]:
            yield b" " * 500_000
            await asyncio.sleep(3600)

        async with web.post("/api/reviews", data=stalling()):
            pass

    async def again_and_again(act: Callable[[], Awaitable[object]]) -> None:
        while True:
            with suppress(ClientError):
                await act()

    async with asyncio.TaskGroup() as tasks:
        for _ in range(SOCKETS // 12):
            ticket = await ask("tables", name="Greedy")
            keys = [ticket["key"]] * 9 + [None] * 3
            await asyncio.gather(*(hold_socket(ticket["code"], key) for key in keys))
        for _ in range(SHOWS):
            await ask("shows")
        its_class, names = f"classes/{(await ask('classes'))['code']}", map(str, count())
        floods: list[tuple[int, Callable[[], Awaitable[object]]]] = [
            (450, lambda: ask("printout")),
            (60, stalled_upload),
            (10, lambda: ask("classes")),
            (10, lambda: ask("shows")),
            (10, lambda: ask(f"{its_class}/students", name=next(names))),
            (10, lambda: ask(f"{its_class}/claims", name="0", key=new_key())),
        ]
        for tokens, lives in product(range(1, 12), (1, 2, 3)):
            floods.append((1, partial(ask, "lab", rules={"clue_tokens": tokens, "lives": lives})))
        for connections, act in floods:
            for _ in range(connections):
                tasks.create_task(again_and_again(act))
        print("ready", flush=True)


async def main(port: int) -> None:
    async with ClientSession(
        f"http://127.0.0.1:{port}",
        connector=TCPConnector(limit=0),
        headers=ADDRESS,
        timeout=ClientTimeout(),
    ) as web:
        await do_its_worst(web)


if __name__ == "__main__":
    os.nice(19)  # A real one has a computer of its own.
    allow_many_sockets()
    asyncio.run(main(int(sys.argv[1])))
