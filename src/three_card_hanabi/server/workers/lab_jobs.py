"""The lab page's work, in other processes, so that it never slows a game.

One worker takes turns at every job's first figures. The rest of a job waits for a
process of its own, which is ended as soon as nobody is looking.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Literal

from three_card_hanabi.engine import Rules
from three_card_hanabi.lab.findings import Findings
from three_card_hanabi.lab.shapes import Report
from three_card_hanabi.lab.study import EFFORT, Step, first_step, get_ready, is_solver, later_step
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.limits.shares import Places, Turns
from three_card_hanabi.server.storage.lab_store import LabStore
from three_card_hanabi.server.workers.process import WorkerProcess
from three_card_hanabi.server.workers.size import Size
from three_card_hanabi.server.workers.worker import Worker

log = logging.getLogger(__name__)

MOST_JOBS = 32
TIMEOUT = 300  # Seconds, for one step.
FIRST_NICENESS, LATER_NICENESS = 4, 10  # Both give way to the bots at tables.


class Job:
    """The figures for one set of rules, shared by everyone who is looking at them."""

    def __init__(
        self, found: Findings, store: LabStore, first: Worker, running: Turns, effort: float
    ) -> None:
        self._found, self._store = found, store
        self._short_of_memory = effort < EFFORT
        self._later_step = partial(later_step, effort=effort)
        self.readers = 0
        self.news: asyncio.Future[None] = asyncio.Future()
        self._tell("working")
        self.task = asyncio.create_task(self._work(first, running))

    async def _work(self, first: Worker, running: Turns) -> None:
        try:
            await self._take_steps(first_step, first)
            if self._later_step(self._found):
                self._tell("waiting")
                own = Worker(WorkerProcess(LATER_NICENESS), timeout=TIMEOUT, most_waiting=1)
                async with running:
                    try:
                        await self._take_steps(self._later_step, own)
                    finally:
                        await own.close()
            self._tell("done")
        except Exception:
            log.exception("The lab could not finish")

    async def _take_steps(self, plan: Callable[[Findings], Step | None], worker: Worker) -> None:
        while step := plan(self._found):
            self._tell("working")
            if self._short_of_memory and is_solver(step):
                await worker.process.rest()  # A new one is without the bots' 22 MB.
            self._found = await worker.run(step, self._found)
            await asyncio.to_thread(self._store.save, self._found)

    def _tell(self, state: Literal["waiting", "working", "done"]) -> None:
        self.report: Report = {**self._found.figures(), "state": state}
        told, self.news = self.news, asyncio.Future()
        told.set_result(None)


class LabJobs:
    def __init__(self, folder: Path, size: Size, shared: WorkerProcess | None = None) -> None:
        self._effort = effort = size.lab_effort
        # What is out of reach now may not be once the server has more memory.
        self._store = LabStore(folder if effort == EFFORT else folder / f"effort-{effort}")
        first = shared or WorkerProcess(FIRST_NICENESS)
        self._first = Worker(first, timeout=TIMEOUT, most_waiting=2 * MOST_JOBS)
        self._running = Turns(size.lab_jobs)
        self._places = Places(MOST_JOBS)
        self._jobs: dict[Rules, Job] = {}
        self._getting_ready: asyncio.Task[None] | None = None

    async def close(self) -> None:
        tasks = [job.task for job in self._jobs.values()]
        tasks += [self._getting_ready] if self._getting_ready else []
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._first.close()

    async def _get_ready(self) -> None:
        with suppress(Refusal):
            await self._first.run(get_ready)

    def check_room_for(self, rules: Rules) -> None:
        if rules not in self._jobs:
            self._places.check()

    async def reports(self, rules: Rules) -> AsyncGenerator[Report, None]:
        """When a job's last reader leaves, it is cancelled. The next goes on from where it was."""
        # Even if these figures are on disk, the next that are asked for may not be.
        if not self._getting_ready or self._getting_ready.done():
            self._getting_ready = asyncio.create_task(self._get_ready())
        if rules not in self._jobs:
            found, give_back = self._store.load(rules), self._places.take()
            self._jobs[rules] = Job(found, self._store, self._first, self._running, self._effort)
            self._jobs[rules].task.add_done_callback(lambda _: give_back())
        job = self._jobs[rules]
        job.readers += 1
        try:
            sent = None
            await asyncio.sleep(0)  # So that findings which are complete come as one report.
            while not job.task.done():
                if job.report != sent:
                    yield (sent := job.report)
                else:
                    await asyncio.wait([job.task, job.news], return_when=asyncio.FIRST_COMPLETED)
            yield (
                job.report if job.report["state"] == "done" else {**job.report, "state": "stopped"}
            )
        finally:
            job.readers -= 1
            if not job.readers:
                self._jobs.pop(rules).task.cancel()
