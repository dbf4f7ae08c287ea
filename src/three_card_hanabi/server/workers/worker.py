"""A queue for another process, for work that would hold up people's moves if the server did it."""

import asyncio
from collections.abc import Callable
from typing import cast

from three_card_hanabi.play.ports import Arguments, Result
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.limits.shares import Places, Turns
from three_card_hanabi.server.workers.process import WorkerProcess, framed


class Worker:
    """It hands over one job at a time, so workers that share a process take turns at it."""

    def __init__(self, process: WorkerProcess, *, timeout: float, most_waiting: int) -> None:
        self.process, self._timeout = process, timeout
        self._places = Places(most_waiting)  # In the queue.
        self._turn, self._closed = Turns(), False
        self._in_hand: asyncio.Task[object] | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        with self._places.held():
            call = framed((job, arguments))
            await self._turn.acquire()
            self._in_hand = exchange = asyncio.create_task(
                self.process.exchange(call, self._timeout)
            )
            exchange.add_done_callback(self._next_job)
            if self._closed:
                exchange.cancel()
            # If its asker gives up, a job is still heard out: the process serves others too.
            await asyncio.wait([exchange])
        try:
            answer = exchange.result()
        except (OSError, EOFError, asyncio.CancelledError) as error:
            raise Refusal("busy") from error
        if isinstance(answer, Exception):
            raise answer
        return cast(Result, answer)

    async def close(self) -> None:
        """For good. The job in hand, and those waiting, are refused. Other workers' jobs go on."""
        self._closed = True
        if self._in_hand:
            self._in_hand.cancel()
            await asyncio.wait([self._in_hand])
        await self.process.rest()

    def _next_job(self, exchange: asyncio.Task[object]) -> None:
        self._in_hand = None
        self._turn.release()
        if not exchange.cancelled():
            exchange.exception()  # Or asyncio would log a failure that nobody is waiting for.
