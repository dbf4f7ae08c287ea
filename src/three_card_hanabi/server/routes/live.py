"""A socket that sends a view: now, and after every change."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing, contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.server.errors import described
from three_card_hanabi.server.routes.common import rate_limiter
from three_card_hanabi.words import table as words

SECONDS_TO_GREET = 10
MOST_SOCKETS = 6000
MOST_AT_ONE_CODE = 1000

Views = AsyncGenerator[str, None]  # As JSON.

router = APIRouter(prefix="/api")


class Greeting(BaseModel):
    key: str | None = None


@router.websocket("/tables/{code}/live")
async def live(socket: WebSocket) -> None:
    house: Tables = socket.app.state.house

    async def views(code: str, key: str | None) -> Views:
        with house.room(code).watch(key) as feed:
            while not isinstance(view := await feed.get(), Refusal):
                yield view
            raise view

    await relay(socket, views)


async def relay(socket: WebSocket, views_for: Callable[[str, str | None], Views]) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with _counted(socket, "all", MOST_SOCKETS):
                key = await _greeting(socket)
                code = rate_limiter(socket).admit(socket, socket.path_params["code"], key)
                # Visitors are counted apart, so that they cannot crowd out the players.
                with _counted(socket, f"{code} {bool(key)}", MOST_AT_ONE_CODE):
                    async with aclosing(views_for(code, key)) as views:
                        await _converse(socket, views)
        except HanabiError as error:
            status, body = described(error)
            await socket.send_json(body)
            await socket.close(4000 + status)


@contextmanager
def _counted(socket: WebSocket, among: str, most: int) -> Iterator[None]:
    sockets: Counter[str] = socket.app.state.sockets
    if sockets[among] >= most:
        raise Refusal("too-many-sockets")
    sockets[among] += 1
    try:
        yield
    finally:
        sockets[among] -= 1
        if not sockets[among]:
            del sockets[among]


async def _greeting(socket: WebSocket) -> str | None:
    try:
        text = await asyncio.wait_for(_heard(socket), SECONDS_TO_GREET)
        return Greeting.model_validate_json(text).key
    except (TimeoutError, ValidationError):
        raise HanabiError(words.NO_GREETING) from None


async def _heard(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or "")


async def _converse(socket: WebSocket, views: Views) -> None:
    async def tell() -> None:
        async for view in views:
            await socket.send_text(view)

    async def listen() -> None:
        # A page cannot see the protocol's own pings, so it asks, to learn that its line is dead.
        while True:
            if await _heard(socket) == "ping":
                await socket.send_text("pong")

    try:
        async with asyncio.TaskGroup() as both:
            both.create_task(tell())
            both.create_task(listen())
    except ExceptionGroup as ended:
        raise ended.exceptions[0] from None
