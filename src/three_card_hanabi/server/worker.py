"""Another process, for work that would hold up people's moves if the server did it.

The server sends it a pickled call and reads back a pickled answer, each after its length. It is
ended by its input closing, so it cannot outlive a server that was killed.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from asyncio.subprocess import Process
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from three_card_hanabi.play.refusal import Refusal

LENGTH = 4  # Bytes.
NICEST = 19


async def start_politely(module: str, *arguments: str, niceness: int) -> Process:
    """One of our modules, as a program that gives way to the server and leaves Ctrl-C to it."""
    command = [sys.executable, "-P", "-m", module, *arguments]
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return await asyncio.create_subprocess_exec(*command, **pipes, creationflags=flags)
    # Not a new session: Linux shares the cores equally between sessions, however nice they are.
    process = await asyncio.create_subprocess_exec(*command, **pipes, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
        if sys.platform == "linux" and niceness == NICEST:
            os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    return process


class Worker:
    """It does one job at a time. If one takes over `patience` seconds, it is started afresh."""

    def __init__(self, *, patience: float, most_waiting: int, niceness: int) -> None:
        self._patience, self._places, self._niceness = patience, most_waiting, niceness
        self._turn, self._closed = asyncio.Lock(), False
        self._process: Process | None = None

    async def ask(self, function: str, *arguments: object) -> Any:
        """`function` is named, as `module:function`, so that only the other process imports it."""
        if not self._places:
            raise Refusal("busy")
        self._places -= 1
        try:
            call = pickle.dumps((function, arguments))
            await self._turn.acquire()
            # If its asker gives up, a job is still heard out: the process serves others too.
            job = asyncio.create_task(self._exchange(call))
            job.add_done_callback(lambda _: self._turn.release())
            answer = await asyncio.shield(job)
        except (OSError, EOFError) as error:
            raise Refusal("busy") from error
        finally:
            self._places += 1
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def close(self) -> None:
        """For good. The job in hand, and those waiting, are refused."""
        self._closed = True
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        async with self._turn:
            await self._end()

    async def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _exchange(self, call: bytes) -> Any:
        if self._closed:
            raise Refusal("busy")
        if not self._process or self._process.returncode is not None:
            self._process = await start_politely(__name__, niceness=self._niceness)
        calls, answers = self._process.stdin, self._process.stdout
        assert calls
        assert answers
        try:
            async with asyncio.timeout(self._patience):
                calls.write(_framed(call))
                size = int.from_bytes(await answers.readexactly(LENGTH))
                return pickle.loads(await answers.readexactly(size))
        except BaseException:
            await self._end()  # Or its late answer would be taken for the next job's.
            raise


def _framed(message: bytes) -> bytes:
    return len(message).to_bytes(LENGTH) + message


def _work() -> None:
    calls, answers = sys.stdin.buffer, os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not pass for an answer.
    with suppress(BrokenPipeError), os.fdopen(answers, "wb") as out:
        while size := int.from_bytes(calls.read(LENGTH)):
            try:
                function, arguments = pickle.loads(calls.read(size))
                answer = resolve_name(f"three_card_hanabi.{function}")(*arguments)
            except Exception as error:
                answer = error
            out.write(_framed(pickle.dumps(answer)))
            out.flush()


if __name__ == "__main__":
    _work()
