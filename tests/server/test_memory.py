"""Workers fit the memory and cores that a container has, and exit when they have nothing to do."""

import asyncio
import os
import sys
import time
from contextlib import aclosing
from pathlib import Path

import psutil
import pytest

from three_card_hanabi.engine import HanabiError, Rules
from three_card_hanabi.lab import machine, study
from three_card_hanabi.lab.findings import Findings
from three_card_hanabi.lab.tally import Figure
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.services import Services
from three_card_hanabi.server.storage.store import open_store
from three_card_hanabi.server.workers.lab_jobs import LabJobs
from three_card_hanabi.server.workers.process import WorkerProcess
from three_card_hanabi.server.workers.size import Size
from three_card_hanabi.server.workers.worker import Worker

HALF_A_GB = str(512 * 2**20)
LIMITED = {
    "a container": ("0::/", {"memory.max": HALF_A_GB, "cpu.max": "50000 100000"}),
    "a service, in a slice that is limited": (
        "0::/games.slice/hanabi.service",
        {
            "games.slice/memory.max": HALF_A_GB,
            "games.slice/cpu.max": "100000 100000",
            "games.slice/hanabi.service/memory.max": "max",
            "games.slice/hanabi.service/cpu.max": "max 100000",
        },
    ),
    "a container on older Linux, which sees only its own group": (
        "4:memory:/docker/1f\n2:cpu,cpuacct:/docker/1f\n0::/",
        {
            "memory/memory.limit_in_bytes": HALF_A_GB,
            "cpu/cpu.cfs_quota_us": "25000",
            "cpu/cpu.cfs_period_us": "100000",
        },
    ),
}
UNLIMITED = {
    "memory.max": "max",
    "cpu.max": "",
    "memory/memory.limit_in_bytes": "9223372036854771712",
    "cpu/cpu.cfs_quota_us": "-1",
    "cpu/cpu.cfs_period_us": "100000",
}


def linux(root, groups, limits):
    files = {f"sys/fs/cgroup/{name}": text for name, text in limits.items()}
    for name, text in (files | {"proc/self/cgroup": groups}).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text + "\n")
    return root


def worker_on(process):
    return Worker(process, timeout=60, most_waiting=10)


@pytest.mark.parametrize("where", LIMITED)
def test_the_limits_of_a_control_group_are_found(where, tmp_path):
    root = linux(tmp_path, *LIMITED[where])
    assert (machine.megabytes(root), machine.cores(root)) == (512, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="it asks Linux")
def test_without_limits_the_whole_computer_counts(tmp_path):
    whole = (psutil.virtual_memory().total / 2**20, len(os.sched_getaffinity(0)))
    for root in (tmp_path / "empty", linux(tmp_path, "4:memory:/\n2:cpu:/\n0::/", UNLIMITED)):
        assert (machine.megabytes(root), machine.cores(root)) == whole


@pytest.mark.parametrize(
    ("megabytes", "cores", "small", "jobs", "effort", "rooms"),
    [
        (256, 1, True, 1, 0.03, 256),
        (512, 64, True, 1, 0.04, 256),
        (1024, 2, True, 1, study.EFFORT, 1280),
        (2048, 1, False, 1, study.EFFORT, 3328),
        (2048, 2, False, 2, study.EFFORT, 3328),
        (float("inf"), 64, False, 2, study.EFFORT, 7000),
    ],
)
def test_workers_are_sized_by_memory_and_cores(megabytes, cores, small, jobs, effort, rooms):
    size = Size(megabytes, cores)
    assert (size.is_small, size.lab_jobs, size.lab_effort, size.rooms) == (
        small,
        jobs,
        effort,
        rooms,
    )


@pytest.mark.parametrize("told", ["512m", "0", "-1", "1e3", "9" * 5000])
def test_memory_that_is_not_a_number_of_megabytes_is_refused(told, monkeypatch):
    monkeypatch.setenv("HANABI_MEMORY", told)
    with pytest.raises(HanabiError, match="HANABI_MEMORY must be a number of megabytes"):
        Size.here()


@pytest.mark.parametrize(("megabytes", "processes"), [("512", 1), ("4096", 3)])
def test_a_small_server_loads_numba_once_for_all_its_short_jobs(
    megabytes, processes, monkeypatch, tmp_path
):
    async def ask(services):
        async with aclosing(services):
            workers = (services.slow_worker, services.bot_worker._team, services.lab._first)
            return await asyncio.gather(*(it.run(os.getpid) for it in workers))

    monkeypatch.setenv("HANABI_MEMORY", megabytes)
    with open_store(tmp_path) as store:
        assert len(set(asyncio.run(ask(Services(store, Variant(), Pace()))))) == processes


def test_a_small_server_unloads_tables_that_nobody_is_at(monkeypatch, tmp_path):
    monkeypatch.setenv("HANABI_MEMORY", "512")
    with open_store(tmp_path) as store:
        tables = Services(store, Variant(), Pace()).tables
        codes = [tables.start_table("One", Variant())[0].table.code for _ in range(260)]
        tables.tidy()
        assert [it for it in codes if not tables.in_use(it)] == codes[:4]
        assert tables.room(codes[0]).table.names[0] == "One"


def test_a_solver_keeps_to_its_effort_and_a_larger_server_tries_again(tmp_path):
    small, large = (LabJobs(tmp_path, Size(megabytes, 1)) for megabytes in (512, 4096))
    found = Findings(Rules(clue_tokens=12), bounds={"known-deck": Figure(8, exact=False)})
    found.seconds = dict.fromkeys(study.HONEST_BOTS, study.LAST_SECONDS)
    step = study.later_step(found, Size(512, 1).lab_effort)
    assert study.is_solver(step)
    found = step(found)
    assert found.bounds["open-hands"] is None
    small._store.save(found)
    assert small._store.load(found.rules) == found
    assert large._store.load(found.rules) == Findings(found.rules)


def test_an_idle_process_exits_but_not_in_mid_job_and_the_next_job_starts_another():
    async def scenario():
        worker = worker_on(WorkerProcess(niceness=0, idle_seconds=0.05))
        async with asyncio.timeout(60):
            jobs = worker.run(os.getpid), worker.run(time.sleep, 0.2), worker.run(os.getpid)
            first, _, same = await asyncio.gather(*jobs)
            while psutil.pid_exists(first):
                await asyncio.sleep(0.02)
            assert await worker.run(os.getpid) != first == same
        await worker.close()

    asyncio.run(scenario())


def test_workers_that_share_a_process_take_turns_and_one_can_close_alone():
    async def scenario():
        process = WorkerProcess(niceness=0)
        lab, team = worker_on(process), worker_on(process)
        *steps, move = await asyncio.gather(
            *(it.run(time.perf_counter_ns) for it in (lab, lab, lab, team))
        )
        assert steps[0] < move < steps[1]

        jobs = lab.run(time.sleep, 600), lab.run(str, "next"), team.run(str, "moved")
        answers = asyncio.gather(*jobs, return_exceptions=True)
        await asyncio.sleep(0.05)
        await lab.close()
        *refused, moved = await answers
        assert ([type(it) for it in refused], moved) == ([Refusal, Refusal], "moved")
        await team.close()

    asyncio.run(scenario())


@pytest.mark.skipif(sys.platform != "linux", reason="it asks Linux")
def test_if_memory_runs_out_the_labs_process_is_ended_before_the_server():
    async def score():
        worker = worker_on(WorkerProcess(niceness=10))
        try:
            return int(await worker.run(Path("/proc/self/oom_score_adj").read_text))
        finally:
            await worker.close()

    assert asyncio.run(score()) == 1000
