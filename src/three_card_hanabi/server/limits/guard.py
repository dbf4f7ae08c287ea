"""What every request passes through: limits on the way in, and headers on the way out."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.engine.json_text import parse_json
from three_card_hanabi.formats.text import MOST_BYTES
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.routes import ROUTES
from three_card_hanabi.server.errors import NOT_AN_OBJECT, refusal
from three_card_hanabi.server.page_files import EDITION
from three_card_hanabi.text import Message, language_for, reader_language

MOST_JSON_BYTES = 64 * 1024
SECONDS_TO_SEND = 30
TAKE_FILES = {f"/api{route.path}" for route in ROUTES if "file" in route.signature.parameters}
HOST = re.compile(r"([\w.-]{1,253}|\[[\da-f:.]{2,45}])(:\d{1,5})?", re.ASCII | re.IGNORECASE)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
HOST_IN_A_POLICY = re.compile(r"[a-z\d.-]{1,253}(:\d{1,5})?", re.ASCII | re.IGNORECASE)
# A route's answer is never a page, so it needs no policy.
ROUTE_HEADERS = [(b"x-content-type-options", b"nosniff")]
FOR_A_YEAR = b"max-age=31536000, immutable"


class Guard:
    def __init__(
        self, app: ASGIApp, shortcut: Callable[[Request, bytes], Awaitable[Response | None]]
    ) -> None:
        self._app, self._shortcut = app, shortcut

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._answer(scope, receive, _with_headers(send, scope))
        elif scope["type"] == "websocket" and _from_another_site(Headers(scope=scope)):
            await send({"type": "websocket.close"})  # Before it is accepted, that is a 403.
        else:
            await self._app(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        reader_language.set(language_for(request.headers.get("accept-language", "")[:200]))
        try:
            body = await _body(request)
            response = await self._shortcut(request, body)
        except ClientDisconnect:
            return
        except HanabiError as error:
            response = refusal(error)
        if response:
            await response(scope, receive, send)
            return
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Event:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)


def _from_another_site(headers: Headers) -> bool:
    """Only browsers send an origin, and no page can forge it."""
    if "origin" not in headers:
        return False
    try:
        origin = urlsplit(headers["origin"]).netloc.lower()
    except ValueError:
        return True
    return origin not in (headers.get(name, "?").lower() for name in ("host", "x-forwarded-host"))


async def _body(request: Request) -> bytes:
    path, headers = request.scope["path"], request.headers
    if path.startswith("/api") and headers.get("sec-fetch-site") == "cross-site":
        raise Refusal("other-site")
    if not HOST.fullmatch(headers.get("host", "localhost")):  # Links and QR codes are made of it.
        raise HanabiError(Message("server.bad-host"))
    most, body = MOST_BYTES if path in TAKE_FILES else MOST_JSON_BYTES, bytearray()
    if int(headers.get("content-length", 0)) > most:
        raise Refusal("too-large", most=most // 1024)
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise Refusal("too-large", most=most // 1024)
    except TimeoutError:
        raise Refusal("too-slow", count=SECONDS_TO_SEND) from None
    if body and path not in TAKE_FILES:
        _check_json(body)
    return bytes(body)


def _check_json(body: bytearray) -> None:
    try:
        parse_json(body.decode())
    except UnicodeDecodeError:
        raise HanabiError(NOT_AN_OBJECT) from None
    except HanabiError as error:
        raise HanabiError(error.message) from None  # A bad request, not a bad record.


@lru_cache(maxsize=64)
def _page_headers(host: str) -> list[tuple[bytes, bytes]]:
    # Before Safari 16, 'self' did not cover sockets.
    sockets = f" ws://{host} wss://{host}" if HOST_IN_A_POLICY.fullmatch(host) else ""
    return [
        (b"content-security-policy", (POLICY + sockets).encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
    ]


def _with_headers(send: Send, scope: Scope) -> Send:
    """A view is never kept. A page is checked for upgrades, and then names files that last."""
    is_route = scope["path"].startswith("/api")
    headers = ROUTE_HEADERS if is_route else _page_headers(Headers(scope=scope).get("host", ""))

    async def send_with_headers(event: Event) -> None:
        if event["type"] == "http.response.start":
            lasts = scope["path"].startswith(EDITION) and event["status"] == HTTPStatus.OK
            keeping = b"no-store" if is_route else FOR_A_YEAR if lasts else b"no-cache"
            event["headers"] = [*event.get("headers", ()), *headers, (b"cache-control", keeping)]
        await send(event)

    return send_with_headers
