"""What every request passes through: limits on the way in, and headers on the way out."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.engine.json_text import parse_json
from three_card_hanabi.formats.text import MOST_BYTES
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.routes import ROUTES
from three_card_hanabi.server.errors import NOT_AN_OBJECT, refusal
from three_card_hanabi.server.limits.allowances import Allowances
from three_card_hanabi.server.limits.clients import current_client
from three_card_hanabi.server.limits.fair_use import FairUse
from three_card_hanabi.server.log import log_failure, log_refusal
from three_card_hanabi.server.page_files import EDITION
from three_card_hanabi.server.routes.common import key_of
from three_card_hanabi.server.services import Services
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
NOT_INDEXED = (b"x-robots-tag", b"noindex")  # Unlike robots.txt, it lets a chat unfurl a link.
FOR_A_YEAR = b"max-age=31536000, immutable"


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        services: Services,
        shortcut: Callable[[Request, bytes], Awaitable[Response | None]],
    ) -> None:
        self._app, self._shortcut = app, shortcut
        self._fair_use = FairUse(services)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        caller, fair_use = HTTPConnection(scope), self._fair_use
        fair_use.notice(caller)
        await fair_use.wait_in_line()
        try:
            if scope["type"] == "http":
                await self._answer(Request(scope, receive), _with_headers(send, scope))
            elif _from_another_site(caller):
                log_refusal(scope, "other-site")
                await send({"type": "websocket.close"})  # Before it is accepted, that is a 403.
            else:
                await self._app(scope, receive, send)
        except Exception:
            log_failure(scope)
            raise

    async def _answer(self, request: Request, send: Send) -> None:
        reader_language.set(language_for(request.headers.get("accept-language", "")[:200]))
        fair_use, path, key = self._fair_use, request.scope["path"], key_of(request)
        try:
            _check_origin(request)
            with fair_use.request(path, key, most := _most_bytes(request)):
                body = await _body(request, most)
                if request.method == "POST":
                    send = _charging(send, fair_use.allowances, path, key)
                await self._route(request, body, send)
        except ClientDisconnect:
            return
        except HanabiError as error:
            await refusal(error, request)(request.scope, request.receive, send)

    async def _route(self, request: Request, body: bytes, send: Send) -> None:
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Event:
            return unread.pop() if unread else await request.receive()

        answerer = await self._shortcut(request, body) or self._app
        await answerer(request.scope, receive_again, send)


def _charging(send: Send, allowances: Allowances, path: str, key: str | None) -> Send:
    accounts = allowances.check(path, current_client.get(), key)

    async def charge_and_send(event: Event) -> None:
        if event.get("status") == HTTPStatus.OK:
            allowances.charge(accounts)
        await send(event)

    return charge_and_send if accounts else send


def _from_another_site(caller: HTTPConnection) -> bool:
    """Only browsers send an origin, and no page can forge it. Some proxies change the host."""
    headers = caller.headers
    if headers.get("origin") in (None, caller.app.state.services.public_url):
        return False
    try:
        origin = urlsplit(headers["origin"]).netloc.lower()
    except ValueError:
        return True
    return origin not in (headers.get(name, "?").lower() for name in ("host", "x-forwarded-host"))


def _check_origin(request: Request) -> None:
    path, headers = request.scope["path"], request.headers
    if path.startswith("/api") and headers.get("sec-fetch-site") == "cross-site":
        raise Refusal("other-site")
    if not HOST.fullmatch(headers.get("host", "localhost")):  # Links and QR codes are made of it.
        raise HanabiError(Message("server.bad-host"))


def _most_bytes(request: Request) -> int:
    """That its body can turn out to have."""
    most = MOST_BYTES if request.scope["path"] in TAKE_FILES else MOST_JSON_BYTES
    if "transfer-encoding" in request.headers:
        return most
    if (length := int(request.headers.get("content-length", 0))) > most:
        raise Refusal("too-large", most=most // 1024)
    return length


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise Refusal("too-large", most=most // 1024)
    except TimeoutError:
        raise Refusal("too-slow", count=SECONDS_TO_SEND) from None
    if body and request.scope["path"] not in TAKE_FILES:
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
    if scope["path"] != "/":  # Any other page can hold people's words.
        headers = [*headers, NOT_INDEXED]

    async def send_with_headers(event: Event) -> None:
        if event["type"] == "http.response.start":
            lasts = scope["path"].startswith(EDITION) and event["status"] == HTTPStatus.OK
            keeping = b"no-store" if is_route else FOR_A_YEAR if lasts else b"no-cache"
            event["headers"] = [*event.get("headers", ()), *headers, (b"cache-control", keeping)]
        await send(event)

    return send_with_headers
