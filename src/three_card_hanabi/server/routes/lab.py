"""The lab page's route. The work is done by a process of its own, so it never slows a game."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse

from three_card_hanabi.engine import Rules
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.routes.common import ChosenRules, TheTables
from three_card_hanabi.server.worker import NICEST, start_politely

MOST_RUNNING = 2
MOST_WAITING = 30
MOST_SECONDS = 90
MOST_REMEMBERED = 200

Report = dict[str, Any]

router = APIRouter(prefix="/api")


class Job:
    """The figures for one set of rules, shared by everyone who is looking at them."""

    def __init__(self, rules: Rules, benches: asyncio.Semaphore) -> None:
        self.report: Report = {"state": "waiting", "bounds": {}, "bots": {}, "silence": None}
        self.readers = 0
        self.task = asyncio.create_task(self._work(rules, benches))

    async def _work(self, rules: Rules, benches: asyncio.Semaphore) -> None:
        async with benches:
            self.report = self.report | {"state": "working"}
            settings = json.dumps(rules.settings())
            process = await start_politely(
                "three_card_hanabi.lab.figures", settings, niceness=NICEST
            )
            try:
                assert process.stdout
                with suppress(TimeoutError):
                    async with asyncio.timeout(MOST_SECONDS):
                        async for line in process.stdout:
                            self.report = self.report | json.loads(line)
                        await process.wait()
            finally:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
                state = "done" if process.returncode == 0 else "stopped"
                self.report = self.report | {"state": state}


class Lab:
    def __init__(self) -> None:
        self._benches = asyncio.Semaphore(MOST_RUNNING)
        self._jobs: dict[Rules, Job] = {}

    def close(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def check_room_for(self, rules: Rules) -> None:
        unfinished = sum(not job.task.done() for job in self._jobs.values())
        if rules not in self._jobs and unfinished >= MOST_RUNNING + MOST_WAITING:
            raise Refusal("busy")

    async def reports(self, rules: Rules) -> AsyncIterator[str]:
        """When a job's last reader leaves, it is cancelled. One that is done is remembered."""
        if rules not in self._jobs:
            self._jobs[rules] = Job(rules, self._benches)
        job = self._jobs[rules]
        job.readers += 1
        try:
            sent = None
            while not job.task.done():
                if job.report is not sent:
                    yield json.dumps(sent := job.report) + "\n"
                await asyncio.wait([job.task], timeout=0.1)
            if not job.task.cancelled():
                job.task.result()
            state = "done" if job.report["state"] == "done" else "stopped"
            yield json.dumps(job.report | {"state": state}) + "\n"
        finally:
            job.readers -= 1
            if not job.readers and job.report["state"] != "done":
                self._jobs.pop(rules).task.cancel()
            unread = [key for key, kept in self._jobs.items() if not kept.readers]
            for old in unread[:-MOST_REMEMBERED]:
                del self._jobs[old]


@router.post("/lab")
async def figures(request: Request, body: ChosenRules, house: TheTables) -> StreamingResponse:
    lab: Lab = request.app.state.lab
    lab.check_room_for(rules := body.read(house).rules)
    return StreamingResponse(lab.reports(rules), media_type="application/x-ndjson")
