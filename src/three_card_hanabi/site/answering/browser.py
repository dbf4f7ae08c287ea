"""What the worker's scripts give to Python. Their side is in site/workers."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable
from importlib import invalidate_caches
from pathlib import Path
from typing import Protocol

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.ports import Arguments, Result
from three_card_hanabi.text import Message

A_MOMENT = 0.01  # Seconds.
# The modules that come after the deal, and the part that brings each.
LATE_MODULES = {
    "numpy": "bots",
    "charset_normalizer": "files",
    "configparser": "files",
    "markdown_it": "files",
    "pydantic": "files",
    "three_card_hanabi.formats.printout": "printing",
    "uharfbuzz": "print-shaping",
}
FONT = ".ttf"

LoadPart = Callable[[str], Awaitable[bool]]
"""False if it could not be had, which happens only to what a printout needs."""


class KeyValueStore(Protocol):
    """Texts by name, which the browser keeps and its tabs share."""

    def names(self) -> Iterable[str]: ...

    def get(self, name: str) -> str | None: ...

    def put(self, name: str, text: str) -> None: ...

    def settled(self) -> Awaitable[bool]:
        """Once all that was put has been written. False if another tab's change came first."""


class InThisWorker:
    """Slow work, with no other process to send it to."""

    def __init__(self, store: KeyValueStore, load_part: LoadPart) -> None:
        self._store, self._load_part = store, load_part

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Jobs change nothing, so one that lacks a part can start again when that has come."""
        # A job holds up everything else, so first the last move is saved, and then shown.
        await self._store.settled()
        await asyncio.sleep(A_MOMENT)
        loaded = set()
        while True:
            try:
                return job(*arguments)
            except (ModuleNotFoundError, FileNotFoundError) as missing:
                part = _part_with(missing)
                if not part or part in loaded:
                    raise
            if not await self._load_part(part):
                raise HanabiError(Message("print.not-downloaded"))
            loaded.add(part)
            invalidate_caches()
            if part == LATE_MODULES["uharfbuzz"]:
                _forget_printing()


def _forget_printing() -> None:
    """fpdf2 looks for HarfBuzz only as it is imported."""
    for module in list(sys.modules):
        if module.startswith(("fpdf", "three_card_hanabi.formats.printout")):
            del sys.modules[module]


def _part_with(missing: ModuleNotFoundError | FileNotFoundError) -> str | None:
    if isinstance(missing, ModuleNotFoundError):
        return LATE_MODULES.get(missing.name or "")
    name = Path(missing.filename or "").name
    return f"print-{name.removesuffix(FONT)}" if name.endswith(FONT) else None
