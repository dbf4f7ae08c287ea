"""The socket that sends a seat its view: now, and after every change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.table.house import House
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.room import Feed
from three_card_hanabi.web.errors import described
from three_card_hanabi.words import table as words

SECONDS_TO_GREET = 10

router = APIRouter(prefix="/api")


class Greeting(BaseModel):
    key: str | None = None


@router.websocket("/tables/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    await socket.accept()
    house: House = socket.app.state.house
    with suppress(WebSocketDisconnect):
        try:
            key = await _greeting(socket)
            with house.room(code).watch(key) as feed:
                await _relay(socket, feed)
        except HanabiError as error:
            status, body = described(error)
            await socket.send_json(body)
            await socket.close(4000 + status)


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


async def _relay(socket: WebSocket, feed: Feed) -> None:
    async def tell() -> None:
        while not isinstance(view := await feed.get(), Refusal):
            await socket.send_json(view)
        raise view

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
