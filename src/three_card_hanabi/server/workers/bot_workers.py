"""The processes in which bots think."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from three_card_hanabi.bots.trained import TeamBot, compile_bots
from three_card_hanabi.play.ports import Arguments, Result
from three_card_hanabi.play.room.tables import MOST_ROOMS
from three_card_hanabi.server.workers.worker import Worker

log = logging.getLogger(__name__)

SECONDS_TO_COMPILE = 1800  # Even on a slow, busy computer.


class BotWorkers:
    """`team` has a process of its own, so that no hint or other bot waits for its search.

    That search takes seconds until it has been compiled, which its first move sets going.
    """

    def __init__(self, timeout: float) -> None:
        self._quick = Worker(timeout=timeout, most_waiting=2 * MOST_ROOMS, niceness=3)
        self._team = Worker(timeout=8 * timeout, most_waiting=2 * MOST_ROOMS, niceness=3)
        self._compiling: asyncio.Task[None] | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if not any(argument is TeamBot for argument in arguments):
            return await self._quick.run(job, *arguments)
        self._compiling = self._compiling or asyncio.create_task(_compile())
        return await self._team.run(job, *arguments)

    async def close(self) -> None:
        await self._quick.close()
        await self._team.close()
        if self._compiling:
            self._compiling.cancel()
            with suppress(asyncio.CancelledError):
                await self._compiling


async def _compile() -> None:
    compiler = Worker(timeout=SECONDS_TO_COMPILE, most_waiting=1, niceness=10)
    try:
        await compiler.run(compile_bots)
    except Exception:
        log.exception("The bots could not be compiled, so team will think slowly")
    finally:
        await compiler.close()
