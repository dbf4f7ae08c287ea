"""The cores and memory that this process may use. A container has less than its computer does."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

ROOT = Path("/")
MB = 2**20


def cores(root: Path = ROOT) -> int:
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    quotas = [
        *_limits(root, "", "cpu.max"),
        *_limits(root, "cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"),
    ]
    return min([found or 1, *(math.ceil(quota / period) for quota, period in quotas)])


def megabytes(root: Path = ROOT) -> float:
    """Infinite where the system does not say, as on Windows."""
    limits = [*_limits(root, "", "memory.max"), *_limits(root, "memory", "memory.limit_in_bytes")]
    found = [limit for (limit,) in limits]
    if hasattr(os, "sysconf"):
        with suppress(ValueError, OSError):
            found.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return min((it / MB for it in found if it > 0), default=math.inf)


def _limits(root: Path, controller: str, *files: str) -> Iterator[list[int]]:
    """The numbers in these files, for each of our control groups that sets a limit."""
    for group in _groups(root, controller):
        with suppress(OSError, ValueError):  # No limit is written as "max", or as -1.
            numbers = [int(it) for file in files for it in (group / file).read_text().split()]
            if min(numbers) > 0:
                yield numbers


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """Ours and those above it, of which a container may see only the top.

    In the second version of cgroups, the controller has no name.
    """
    with suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if controller in controllers.split(","):
                own = Path(path.lstrip("/"))
                yield from (root / "sys/fs/cgroup" / controller / it for it in (own, *own.parents))
