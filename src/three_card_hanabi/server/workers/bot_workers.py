"""The processes in which bots think."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from three_card_hanabi.bots.trained import TeamBot, compile_bots
from three_card_hanabi.play.ports import Arguments, Result
from three_card_hanabi.play.room.tables import MOST_ROOMS
from three_card_hanabi.server.workers.process import WorkerProcess
from three_card_hanabi.server.workers.worker import Worker

log = logging.getLogger(__name__)

SECONDS_TO_COMPILE = 1800  # Even on a slow, busy computer.
NICENESS = 3


class BotWorkers:
    """`team` thinks in another process, so that no hint or other bot waits for its search.

    That search takes seconds until it has been compiled, which its first move sets going.
    """

    def __init__(self, timeout: float, shared: WorkerProcess | None = None) -> None:
        # It is small, and stays, so that no hint waits for it to start.
        quick = WorkerProcess(NICENESS, idle_seconds=None)
        team = shared or WorkerProcess(NICENESS)
        self._quick = Worker(quick, timeout=timeout, most_waiting=2 * MOST_ROOMS)
        self._team = Worker(team, timeout=8 * timeout, most_waiting=2 * MOST_ROOMS)
        self._compiling: asyncio.Task[None] | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if not any(argument is TeamBot for argument in arguments):
            return await self._quick.run(job, *arguments)
        self._compiling = self._compiling or asyncio.create_task(_compile(self._team))
        return await self._team.run(job, *arguments)

    async def close(self) -> None:
        if self._compiling:
            self._compiling.cancel()
            with suppress(asyncio.CancelledError):
                await self._compiling
        await self._quick.close()
        await self._team.close()


async def _compile(team: Worker) -> None:
    compiler = Worker(WorkerProcess(niceness=10), timeout=SECONDS_TO_COMPILE, most_waiting=1)
    try:
        if not await team.run(_is_compiled):  # Asking takes no memory that its moves will not.
            await compiler.run(compile_bots)
    except Exception:
        log.exception("The bots could not be compiled, so team will think slowly")
    finally:
        await compiler.close()


def _is_compiled() -> bool:
    from three_card_hanabi.bots.strong import fast

    return fast.is_ready()
