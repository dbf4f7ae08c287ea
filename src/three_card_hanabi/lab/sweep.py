"""The bots and the bounds over a grid of settings. Each figure is kept as soon as it is known."""

import hashlib
import inspect
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from three_card_hanabi.bots.loading import BUILT_IN, load_bot
from three_card_hanabi.engine import HanabiError, Rules
from three_card_hanabi.lab import bounds
from three_card_hanabi.lab.edition import edition
from three_card_hanabi.lab.files import make_folder, write_file
from three_card_hanabi.lab.simulate import Simulation
from three_card_hanabi.lab.tally import BOUNDS, Figure, Progress, ignore_progress
from three_card_hanabi.text import quoted

SECONDS_TO_CONNECT = 5
SWEPT_BOUNDS = ("known-deck", "open-hands")


@dataclass(frozen=True)
class Row:
    varied: dict[str, Any]
    rules: Rules
    bounds: dict[str, Figure | None]  # None where it is out of reach.
    bots: dict[str, Figure]

    @property
    def figures(self) -> dict[str, Figure | None]:
        return {BOUNDS[name]: figure for name, figure in self.bounds.items()} | self.bots


@dataclass(frozen=True)
class Task:
    """One figure: a bot's, or a bound."""

    rules: Rules
    name: str
    is_bot: bool
    games: int
    seed: int

    def run(self, jobs: int = 1, progress: Progress = ignore_progress) -> Figure | None:
        if self.is_bot:
            simulation = Simulation(self.rules, self.name, self.seed)
            return simulation.figure(simulation.run(self.games, jobs, progress)[0])
        with suppress(bounds.OutOfReach):
            if self.name == "open-hands":
                return bounds.open_hands(self.rules, jobs, progress)
            return bounds.known_deck(self.rules, jobs, progress, seed=self.seed)
        return None

    @property
    def label(self) -> str:
        """Everything that the figure depends on, so that a changed sweep reuses nothing stale."""
        played = [self.games, _source(self.name)] if self.is_bot else []
        facts = [edition(), self.rules.settings(), self.name, self.seed, *played]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Sweep:
    grid: Sequence[tuple[dict[str, Any], Rules]]
    bots: Sequence[str]
    games: int
    seed: int
    folder: Path

    def rows_done(self) -> int:
        return sum(all(map(self._is_kept, self._tasks(rules))) for _, rules in self.grid)

    def run(
        self, jobs: int, scheduler: str | None, progress: Progress = ignore_progress
    ) -> list[Row]:
        tasks = dict.fromkeys(task for _, rules in self.grid for task in self._tasks(rules))
        left = [task for task in tasks if not self._is_kept(task)]
        done = len(tasks) - len(left)

        def step(share: float) -> None:
            progress((done + share) / len(tasks))

        make_folder(self.folder / "parts")  # Fail now, and not after the first long figure.
        local = ((task, task.run(jobs, step)) for task in left)
        for task, figure in _on_cluster(left, scheduler) if scheduler else local:
            self._keep(task, figure)
            done += 1
            step(0)
        return [self._row(varied, rules) for varied, rules in self.grid]

    def _tasks(self, rules: Rules) -> list[Task]:
        task = partial(Task, rules, games=self.games, seed=self.seed)
        for_bounds = [task(name, is_bot=False) for name in SWEPT_BOUNDS]
        return for_bounds + [task(name, is_bot=True) for name in self.bots]

    def _row(self, varied: dict[str, Any], rules: Rules) -> Row:
        figures = {task: self._kept(task) for task in self._tasks(rules)}
        limits = {task.name: figure for task, figure in figures.items() if not task.is_bot}
        bots = {task.name: figure for task, figure in figures.items() if task.is_bot and figure}
        return Row(varied, rules, limits, bots)

    def _file(self, task: Task) -> Path:
        return self.folder / "parts" / f"{task.label}.json"

    def _keep(self, task: Task, figure: Figure | None) -> None:
        write_file(self._file(task), json.dumps({"figure": figure and asdict(figure)}).encode())

    def _kept(self, task: Task) -> Figure | None:
        fields = json.loads(self._file(task).read_text())["figure"]
        return Figure(**fields) if fields else None

    def _is_kept(self, task: Task) -> bool:
        """A file that was cut short, or is damaged, is simply made again."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            self._kept(task)
            return True
        return False


@cache
def _source(bot: str) -> str:
    """Someone's own bot is not part of our edition."""
    if bot in BUILT_IN:
        return ""
    # The class may be from another file than the one named, as `as_bot`'s is.
    files = inspect.getfile(load_bot(bot)), inspect.getfile(sys.modules[bot.partition(":")[0]])
    return hashlib.sha256(b"".join(Path(file).read_bytes() for file in files)).hexdigest()


def _on_cluster(tasks: list[Task], address: str) -> Iterator[tuple[Task, Figure | None]]:
    """Dask gives a lost worker's tasks to another."""
    try:
        from distributed import Client, as_completed
    except ImportError:
        raise HanabiError(
            '--scheduler needs the "dask" extra. In a clone, run: pip install ".[dask]"'
        ) from None
    try:
        client = Client(address, timeout=SECONDS_TO_CONNECT)
    except (OSError, ValueError):
        raise HanabiError(f"cannot reach a Dask scheduler at {quoted(address)}.") from None
    with client:
        sent = {client.submit(task.run, key=f"hanabi-{task.label}"): task for task in tasks}
        for future in as_completed(sent):
            yield sent[future], future.result()
