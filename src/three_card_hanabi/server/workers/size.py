"""How much a server has room for. `benchmarks.memory` checks the figures."""

import os
from dataclasses import dataclass
from typing import Self

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.lab import machine
from three_card_hanabi.lab.study import EFFORT
from three_card_hanabi.play.room.tables import MOST_ROOMS
from three_card_hanabi.text import Message

# In megabytes.
LEAST = 460  # A class of 90, shared workers, and a lab job before it solves anything.
UNSHARED = 600  # The same with a process for each worker, and without the lab job.
LAB_JOB, SOLVER = 100, 455  # Its process, and the most that its solver takes at full effort.
LEAST_SOLVER = 40  # Open hands, under the usual rules.
MOST_LAB_JOBS, FEWEST_ROOMS = 2, 256


@dataclass(frozen=True)
class Size:
    megabytes: float
    cores: int

    @classmethod
    def here(cls) -> Self:
        """`HANABI_MEMORY` is for a host that does not say how much it allows."""
        if not (told := os.environ.get("HANABI_MEMORY", "").strip()):
            return cls(machine.megabytes(), machine.cores())
        if not (told.isdecimal() and len(told) < 10 and int(told)):
            raise HanabiError(Message("serve.bad-memory", value=told))
        return cls(int(told), machine.cores())

    @property
    def is_small(self) -> bool:
        """Whether the workers whose jobs are short, but need Numba, share a process."""
        return self.megabytes < UNSHARED + LAB_JOB + SOLVER

    @property
    def rooms(self) -> int:
        """How many tables stay in memory with nobody at them. Each takes about 75 KB."""
        return int(min(MOST_ROOMS, max(FEWEST_ROOMS, 2 * self.megabytes - 768)))

    @property
    def lab_jobs(self) -> int:
        """How many may have a process of their own at once."""
        room = (self.megabytes - UNSHARED) / (LAB_JOB + SOLVER)
        return int(max(1, min(MOST_LAB_JOBS, self.cores, room)))

    @property
    def lab_effort(self) -> float:
        solver = min(SOLVER, max(LEAST_SOLVER, self.megabytes - LEAST))
        return round(EFFORT * solver / SOLVER, 2)
