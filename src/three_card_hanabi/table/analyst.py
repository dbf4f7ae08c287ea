"""A process for the slow work, so that no game ever waits for the solver or its compiler."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pkgutil import resolve_name
from typing import Any

from three_card_hanabi.table.refusal import Refusal

MOST_WAITING = 400


class Analyst:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def ask(self, function: str, *arguments: object) -> Any:
        """`function` is named, as `module:function`, so that only the other process imports it."""
        if self._waiting >= MOST_WAITING:
            raise Refusal("lab-busy")
        if not self._pool:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._pool.submit(_call, function, *arguments))
        except BrokenProcessPool:
            self._pool = None
            raise Refusal("lab-busy") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _settle_in() -> None:
    def leave_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=leave_with_the_server, daemon=True).start()


def _call(function: str, *arguments: object) -> Any:
    return resolve_name(f"three_card_hanabi.{function}")(*arguments)
