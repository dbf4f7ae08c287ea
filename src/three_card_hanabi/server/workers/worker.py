"""Another process, for work that would hold up people's moves if the server did it.

The server sends it a pickled call and reads back a pickled answer, each after its length. It is
ended by its input closing, so it cannot outlive a server that was killed.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from asyncio.subprocess import Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from three_card_hanabi.play.ports import Arguments, Result
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.limits.shares import Places, Turns

log = logging.getLogger(__name__)

LENGTH = 4  # Bytes.
PAUSES = (0, 1)  # Seconds before each further try. Memory that has run short may soon be free.


class Worker:
    """It does one job at a time. If one takes over `timeout` seconds, it is started afresh.

    If its process dies, a new one is given the same job. So a job must change nothing.
    """

    def __init__(self, *, timeout: float, most_waiting: int, niceness: int) -> None:
        self._timeout, self._niceness = timeout, niceness
        self._places = Places(most_waiting)  # In the queue.
        self._turn, self._closed = Turns(), False
        self._process: Process | None = None

    async def run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        give_back = self._places.take()
        try:
            call = _framed((job, arguments))
            await self._turn.acquire()
            # If its asker gives up, a job is still heard out: the process serves others too.
            exchange = asyncio.create_task(self._exchange(call))
            exchange.add_done_callback(self._next_job)
            answer = await asyncio.shield(exchange)
        except (OSError, EOFError) as error:
            raise Refusal("busy") from error
        finally:
            give_back()
        if isinstance(answer, Exception):
            raise answer
        return cast(Result, answer)

    async def close(self) -> None:
        """For good. The job in hand, and those waiting, are refused."""
        self._closed = True
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        async with self._turn:
            await self._end()

    def _next_job(self, exchange: asyncio.Task[object]) -> None:
        self._turn.release()
        if not exchange.cancelled():
            exchange.exception()  # Or asyncio would log a failure that nobody is waiting for.

    async def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            await _stop(process)

    async def _exchange(self, call: bytes) -> object:
        for pause in PAUSES:
            try:
                return await self._ask(call)
            except (OSError, EOFError) as error:
                if self._closed or isinstance(error, TimeoutError):
                    raise
            log.warning("A worker process died, perhaps for want of memory. Starting another.")
            await asyncio.sleep(pause)
        return await self._ask(call)

    async def _ask(self, call: bytes) -> object:
        if self._closed:
            raise Refusal("busy")
        if not self._process or self._process.returncode is not None:
            self._process = await _start(self._niceness)
        assert self._process.stdin
        try:
            async with asyncio.timeout(self._timeout):
                self._process.stdin.write(call)
                return await _next_answer(self._process)
        except BaseException:
            await self._end()  # Or its late answer would be taken for the next job's.
            raise


async def _start(niceness: int) -> Process:
    """It gives way to the server, and leaves Ctrl-C to it."""
    command = [sys.executable, "-P", "-m", __name__]
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return await asyncio.create_subprocess_exec(*command, **pipes, creationflags=flags)
    # Not a new session: Linux shares the cores equally between sessions, however nice they are.
    process = await asyncio.create_subprocess_exec(*command, **pipes, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    return process


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()


async def _next_answer(process: Process) -> object:
    assert process.stdout
    size = int.from_bytes(await process.stdout.readexactly(LENGTH))
    return pickle.loads(await process.stdout.readexactly(size))


def _framed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return len(pickled).to_bytes(LENGTH) + pickled


def _answer(call: bytes) -> object:
    try:
        job, arguments = pickle.loads(call)
        return job(*arguments)
    except Exception as error:
        return error


def _work() -> None:
    calls, answers = sys.stdin.buffer, os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not pass for an answer.
    with suppress(BrokenPipeError), os.fdopen(answers, "wb") as out:
        while size := int.from_bytes(calls.read(LENGTH)):
            out.write(_framed(_answer(calls.read(size))))
            out.flush()


if __name__ == "__main__":
    _work()
