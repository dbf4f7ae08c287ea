"""Another process, which runs only while there is work for it.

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
from contextlib import suppress
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

LENGTH = 4  # Bytes.
PAUSES = (0, 1)  # Seconds before each further try. Memory that has run short may soon be free.
IDLE_SECONDS = 120
# Otherwise glibc keeps the arrays that a solver has freed, and a heap for each of its threads.
THRIFT = {"MALLOC_MMAP_THRESHOLD_": str(2**21), "MALLOC_ARENA_MAX": "1"}


class WorkerProcess:
    """If it dies, a new one is given the same job. So a job must change nothing."""

    def __init__(self, niceness: int, idle_seconds: float | None = IDLE_SECONDS) -> None:
        self._niceness, self._idle_seconds = niceness, idle_seconds
        self._turn = asyncio.Lock()
        self._process: Process | None = None
        self._idling: asyncio.Task[None] | None = None

    async def exchange(self, call: bytes, timeout: float) -> object:
        """If this is cancelled in mid-job, or takes too long, the process is started afresh."""
        async with self._turn:
            for pause in PAUSES:
                try:
                    return await self._ask(call, timeout)
                except TimeoutError:
                    raise
                except (OSError, EOFError):
                    log.warning(
                        "A worker process died, perhaps for want of memory. Starting another."
                    )
                await asyncio.sleep(pause)
            return await self._ask(call, timeout)

    async def rest(self) -> None:
        """Ends it until the next job, unless it has one in hand."""
        if not self._turn.locked():
            async with self._turn:
                self._stop_idling()
                await self._end()

    async def _ask(self, call: bytes, timeout: float) -> object:
        self._stop_idling()
        if not self._process or self._process.returncode is not None:
            self._process = await _start(self._niceness)
        assert self._process.stdin
        try:
            async with asyncio.timeout(timeout):
                self._process.stdin.write(call)
                answer = await _next_answer(self._process)
        except BaseException:
            await self._end()  # Or its late answer would be taken for the next job's.
            raise
        if self._idle_seconds is not None:
            self._idling = asyncio.create_task(self._rest_after(self._idle_seconds))
        return answer

    async def _rest_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self.rest()

    def _stop_idling(self) -> None:
        if self._idling and self._idling is not asyncio.current_task():
            self._idling.cancel()

    async def _end(self) -> None:
        process, self._process = self._process, None
        if process:
            await _stop(process)


async def _start(niceness: int) -> Process:
    """It gives way to the server, and leaves Ctrl-C to it."""
    command = [sys.executable, "-P", "-m", __name__]
    options: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    options["env"] = THRIFT | os.environ
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return await asyncio.create_subprocess_exec(*command, **options, creationflags=flags)
    # Not a new session: Linux shares the cores equally between sessions, however nice they are.
    process = await asyncio.create_subprocess_exec(*command, **options, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, niceness)
    with suppress(OSError):  # If memory runs out, Linux ends the least urgent, and not the server.
        Path(f"/proc/{process.pid}/oom_score_adj").write_text(str(100 * niceness))
    return process


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()


async def _next_answer(process: Process) -> object:
    assert process.stdout
    size = int.from_bytes(await process.stdout.readexactly(LENGTH))
    return pickle.loads(await process.stdout.readexactly(size))


def framed(message: object) -> bytes:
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
            out.write(framed(_answer(calls.read(size))))
            out.flush()


if __name__ == "__main__":
    _work()
