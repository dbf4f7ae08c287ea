"""Tables of three people, each with a live socket, making a random move every two seconds."""

import asyncio
import json
import random
import time
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse

BEAT = 2


class Team:
    def __init__(self, web: ClientSession, address: str = "127.0.0.1") -> None:
        self._web, self._path = web, "/api/tables"
        self._whence = {"X-Forwarded-For": address}
        self._views: dict[str, Any] = {}
        self._news = asyncio.Event()
        self._listening: list[asyncio.Task[None]] = []

    async def sit_down(self) -> None:
        first = await self._post("", name="One")
        self._path += f"/{first['code']}"
        for seat in (first, *[await self._post("/seats", name=it) for it in ("Two", "Three")]):
            socket = await self._web.ws_connect(f"{self._path}/live", headers=self._whence)
            await socket.send_json({"key": seat["key"]})
            self._views[seat["key"]] = await socket.receive_json()
            self._listening.append(asyncio.create_task(self._listen(seat["key"], socket)))

    async def play(self, seconds: float) -> list[float]:
        """For each move, the seconds from sending it until the last of the three has seen it."""
        waits, stop = [], time.perf_counter() + seconds
        due = time.perf_counter() + random.uniform(0, BEAT)
        while max(due, time.perf_counter()) < stop:
            await asyncio.sleep(due - time.perf_counter())
            key, view = next(it for it in self._views.items() if it[1]["legal_moves"])
            game, turn, sent = view["game"], view["turn"], time.perf_counter()
            move = self._post("/moves", key, turn=turn, move=random.choice(view["legal_moves"]))
            seen_at, view = await asyncio.gather(self._all_see(game, turn + 1), move)
            waits.append(seen_at - sent)
            if view["over"]:
                for key in self._views:
                    await self._post("/rematch", key, game=game)
                await self._all_see(game + 1, 0)
            due += BEAT
        return waits

    def leave(self) -> None:
        for listening in self._listening:
            listening.cancel()

    async def _listen(self, key: str, socket: ClientWebSocketResponse) -> None:
        async for message in socket:
            self._views[key] = json.loads(message.data)
            self._news.set()

    async def _all_see(self, game: int, turn: int) -> float:
        async with asyncio.timeout(60):
            while any((it["game"], it["turn"]) != (game, turn) for it in self._views.values()):
                self._news.clear()
                await self._news.wait()
        return time.perf_counter()

    async def _post(self, path: str, key: str = "", **body: object) -> Any:
        headers = {"Authorization": f"Bearer {key}"} | self._whence
        async with self._web.post(self._path + path, json=body, headers=headers) as answer:
            return json.loads(await answer.read())
