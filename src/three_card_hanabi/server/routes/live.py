"""A socket that sends a view: now, and after every change."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing, contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.errors import described
from three_card_hanabi.server.responses import as_json
from three_card_hanabi.server.routes.common import services_of
from three_card_hanabi.text import Message, english, language_for, reader_language

SECONDS_TO_GREET = 10
MOST_SOCKETS = 6000
MOST_AT_ONE_CODE = 1000

Views = AsyncGenerator[object, None]

router = APIRouter(prefix="/api")


class Greeting(BaseModel):
    key: str | None = None
    language: str | None = None


@router.websocket("/tables/{code}/live")
async def live(socket: WebSocket) -> None:
    async def views(code: str, key: str | None) -> Views:
        with services_of(socket).tables.room(code).watch(key, reader_language.get()) as feed:
            while not isinstance(view := await feed.get(), Refusal):
                yield view
            raise view

    await relay(socket, views)


async def relay(socket: WebSocket, views_for: Callable[[str, str | None], Views]) -> None:
    reader_language.set(english())
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with _counted(socket, "all", MOST_SOCKETS):
                greeting = await _greeting(socket)
                reader_language.set(language_for((greeting.language or "")[:200]))
                key, typed = greeting.key, socket.path_params["code"]
                code = services_of(socket).rate_limiter.admit(socket, typed, key)
                # Visitors are counted apart, so that they cannot crowd out the players.
                with _counted(socket, f"{code} {bool(key)}", MOST_AT_ONE_CODE):
                    async with aclosing(views_for(code, key)) as views:
                        await _converse(socket, views)
        except HanabiError as error:
            status, fault = described(error)
            await socket.send_text(as_json(fault).decode())
            await socket.close(4000 + status)


@contextmanager
def _counted(socket: WebSocket, among: str, most: int) -> Iterator[None]:
    sockets = services_of(socket).sockets
    if sockets[among] >= most:
        raise Refusal("too-many-sockets")
    sockets[among] += 1
    try:
        yield
    finally:
        sockets[among] -= 1
        if not sockets[among]:
            del sockets[among]


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        text = await asyncio.wait_for(_heard(socket), SECONDS_TO_GREET)
        return Greeting.model_validate_json(text)
    except (TimeoutError, ValidationError):
        raise HanabiError(Message("server.no-greeting")) from None


async def _heard(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or "")


async def _converse(socket: WebSocket, views: Views) -> None:
    async def tell() -> None:
        async for view in views:
            await socket.send_text(as_json(view).decode())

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
