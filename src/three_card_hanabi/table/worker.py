"""Another process, for work that would hold up people's moves if the server did it."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from three_card_hanabi.table.refusal import Refusal


class Worker:
    """It does one job at a time. If one takes over `patience` seconds, it is started afresh."""

    def __init__(self, *, patience: float, most_waiting: int, niceness: int) -> None:
        self._patience, self._places, self._niceness = patience, most_waiting, niceness
        self._turn = asyncio.Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def ask(self, function: str, *arguments: object) -> Any:
        """`function` is named, as `module:function`, so that only the other process imports it."""
        if not self._places:
            raise Refusal("busy")
        self._places -= 1
        try:
            async with self._turn:
                return await self._call(function, arguments)
        finally:
            self._places += 1

    def close(self) -> None:
        if self._pid:
            with suppress(OSError):
                os.kill(self._pid, signal.SIGTERM)
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._pid = None

    async def _call(self, function: str, arguments: tuple[object, ...]) -> Any:
        try:
            if not self._pool:
                self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
                self._pid = await asyncio.wrap_future(self._pool.submit(_settle, self._niceness))
            async with asyncio.timeout(self._patience):
                return await asyncio.wrap_future(self._pool.submit(_run, function, arguments))
        except (TimeoutError, BrokenProcessPool) as error:
            if isinstance(error, BrokenProcessPool):
                self._pid = None  # It has gone, and its number may be another's by now.
            self.close()
            raise Refusal("busy") from error


def _settle(niceness: int) -> int:
    def leave_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=leave_with_the_server, daemon=True).start()
    return os.getpid()


def _run(function: str, arguments: tuple[object, ...]) -> Any:
    return resolve_name(f"three_card_hanabi.{function}")(*arguments)
