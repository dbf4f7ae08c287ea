"""What the worker's scripts give to Python. Their side is in site/workers."""

import asyncio
from collections.abc import Awaitable, Callable
from importlib import invalidate_caches
from typing import Protocol

from three_card_hanabi.play.ports import Arguments, Result

A_MOMENT = 0.01  # Seconds.
# The modules that come after the deal, and the part that brings each.
LATE_MODULES = {"numpy": "bots", "markdown_it": "files", "pydantic": "files", "reportlab": "files"}


class Shelf(Protocol):
    """Texts by name, which the browser keeps and its tabs share."""

    def get(self, name: str) -> str | None: ...

    def put(self, name: str, text: str) -> None: ...

    def settled(self) -> Awaitable[bool]:
        """Once all that was put has been written. False if another tab's change came first."""


class InThisWorker:
    """Slow work, with no other process to send it to."""

    def __init__(self, shelf: Shelf, load_part: Callable[[str], Awaitable[None]]) -> None:
        self._shelf, self._load_part = shelf, load_part

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Jobs change nothing, so one that lacks a module can start again when that has come."""
        # A job holds up everything else, so first the last move is saved, and then shown.
        await self._shelf.settled()
        await asyncio.sleep(A_MOMENT)
        try:
            return job(*arguments)
        except ModuleNotFoundError as missing:
            if missing.name not in LATE_MODULES:
                raise
            await self._load_part(LATE_MODULES[missing.name])
        invalidate_caches()
        return job(*arguments)
