"""Finds who a request is really from, when it came through proxies.

Each proxy adds its caller's address to the end of `X-Forwarded-For`. So with N proxies, the client
is the Nth from the end, and whatever it wrote there itself comes before that. Uvicorn's own way
needs the proxies' addresses, which hosts seldom give, or else believes the client's part.
"""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address

from starlette.types import ASGIApp, Receive, Scope, Send

SECURE = {"http": "https", "websocket": "wss"}


class BehindProxies:
    def __init__(self, app: ASGIApp, count: int, *, only_here: bool) -> None:
        """`only_here` says that the nearest runs on this machine, and not just on its network."""
        self._app, self._count, self._only_here = app, count, only_here

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        callers: list[bytes] = []
        for name, value in scope.get("headers", ()):
            if name == b"x-forwarded-for":
                callers += value.split(b",")
            elif name == b"x-forwarded-proto" and value.startswith((b"https", b"wss")):
                scope["scheme"] = SECURE[scope["type"]]  # A lie only spoils the liar's own links.
        passed_on = 0 < self._count <= len(callers) and self._is_from_proxy(scope)
        if passed_on and (client := _address(callers[-self._count].decode("latin-1")[:100])):
            scope["client"] = (str(client), 0)
        await self._app(scope, receive, send)

    def _is_from_proxy(self, scope: Scope) -> bool:
        if not (scope["client"] and (peer := _address(scope["client"][0]))):
            return False
        if peer.is_loopback or peer == _address(scope["server"][0]):
            return True
        return not (self._only_here or peer.is_global)


@lru_cache(maxsize=4096)
def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add a port, and a socket for both versions dresses IPv4 up as IPv6."""
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
