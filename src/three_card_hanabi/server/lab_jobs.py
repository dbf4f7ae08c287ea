"""The lab page's work. Each set of rules has a process of its own, so it never slows a game."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing

from three_card_hanabi.engine import Rules
from three_card_hanabi.lab.shapes import Report
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.jobs import lab_figures
from three_card_hanabi.server.worker import in_the_background

log = logging.getLogger(__name__)

MOST_RUNNING = 2
MOST_WAITING = 30
MOST_SECONDS = 90
MOST_REMEMBERED = 200


class Job:
    """The figures for one set of rules, shared by everyone who is looking at them."""

    def __init__(self, rules: Rules, running: asyncio.Semaphore) -> None:
        self.report: Report = {"state": "waiting", "bounds": {}, "bots": {}, "silence": None}
        self.readers = 0
        self.task = asyncio.create_task(self._work(rules, running))

    async def _work(self, rules: Rules, running: asyncio.Semaphore) -> None:
        async with running:
            self.report = {**self.report, "state": "working"}
            try:
                async with (
                    aclosing(in_the_background(lab_figures, rules)) as news,
                    asyncio.timeout(MOST_SECONDS),
                ):
                    async for figures in news:
                        self.report = {**figures, "state": "working"}
                self.report = {**self.report, "state": "done"}
            except TimeoutError:
                pass  # What it has so far stands.
            except Exception:
                log.exception("The lab could not finish")


class LabJobs:
    def __init__(self) -> None:
        self._running = asyncio.Semaphore(MOST_RUNNING)
        self._jobs: dict[Rules, Job] = {}

    def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def check_room_for(self, rules: Rules) -> None:
        unfinished = sum(not job.task.done() for job in self._jobs.values())
        if rules not in self._jobs and unfinished >= MOST_RUNNING + MOST_WAITING:
            raise Refusal("busy")

    async def reports(self, rules: Rules) -> AsyncGenerator[Report, None]:
        """When a job's last reader leaves, it is cancelled. One that is done is remembered."""
        if rules not in self._jobs:
            self._jobs[rules] = Job(rules, self._running)
        job = self._jobs[rules]
        job.readers += 1
        try:
            sent = None
            while not job.task.done():
                if job.report is not sent:
                    yield (sent := job.report)
                await asyncio.wait([job.task], timeout=0.1)
            yield (
                job.report if job.report["state"] == "done" else {**job.report, "state": "stopped"}
            )
        finally:
            job.readers -= 1
            if not job.readers and job.report["state"] != "done":
                self._jobs.pop(rules).task.cancel()
            unread = [key for key, kept in self._jobs.items() if not kept.readers]
            for old in unread[:-MOST_REMEMBERED]:
                del self._jobs[old]
