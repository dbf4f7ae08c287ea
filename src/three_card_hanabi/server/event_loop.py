"""The server's event loop: always asyncio's own, since uvloop cannot start our workers."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

# The network name is gone, the connection was aborted or reset, or the wait timed out.
CALLER_HUNG_UP = (64, 121, 1236, 10053, 10054, 10057)

Accepted = TypeVar("Accepted")


async def accept_patiently(accept: Callable[[], Awaitable[Accepted]]) -> Accepted:
    """On Windows, asyncio stops listening for good if one caller hangs up early (CPython 93821)."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if getattr(error, "winerror", None) not in CALLER_HUNG_UP:
                raise


if sys.platform == "win32":

    class PatientProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            accept = super().accept
            return asyncio.ensure_future(accept_patiently(lambda: accept(listener)))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(PatientProactor())

else:

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.SelectorEventLoop()
