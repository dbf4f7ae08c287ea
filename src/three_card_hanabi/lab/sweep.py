"""The bots and the bounds over a grid of settings. Each figure is kept as soon as it is known."""

import hashlib
import inspect
import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from three_card_hanabi.bots.loading import BUILT_IN, load_bot
from three_card_hanabi.engine import HanabiError, Rules
from three_card_hanabi.lab import bounds
from three_card_hanabi.lab.edition import edition
from three_card_hanabi.lab.files import failing_plainly, make_folder, write_file
from three_card_hanabi.lab.simulate import Simulation
from three_card_hanabi.lab.tally import BOUNDS, Figure, Progress, ignore_progress
from three_card_hanabi.lab.workers import WorkerDied, in_new_process
from three_card_hanabi.text import quoted

SECONDS_TO_CONNECT = 5
SWEPT_BOUNDS = ("known-deck", "open-hands")


class BotFailed(HanabiError):
    """As opposed to the sweep being interrupted."""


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
            try:
                return simulation.figure(simulation.run(self.games, jobs, progress)[0])
            except WorkerDied:
                raise
            except HanabiError as error:
                raise BotFailed(error.message) from error
        with suppress(bounds.OutOfReach):
            if self.name == "open-hands":
                return bounds.open_hands(self.rules, jobs, progress)
            return bounds.known_deck(self.rules, jobs, progress, seed=self.seed)
        return None

    @property
    def is_users(self) -> bool:
        """Someone's own bot can change where we cannot see it, as its weights do."""
        return self.is_bot and self.name not in BUILT_IN

    @property
    def label(self) -> str:
        """All that we know the figure to depend on."""
        played = [self.games, _source(self.name) if self.is_users else ""] if self.is_bot else []
        return _digest([edition(), self.rules.settings(), self.name, self.seed, *played])


@dataclass(frozen=True)
class Sweep:
    grid: Sequence[tuple[dict[str, Any], Rules]]
    bots: Sequence[str]
    games: int
    seed: int
    folder: Path

    @property
    def unfinished(self) -> Path:
        """It holds the figures of users' own bots, only until their sweep is over."""
        return self.folder / "parts" / "unfinished"

    def rows_done(self) -> int:
        return sum(all(map(self._is_kept, self._tasks(rules))) for _, rules in self.grid)

    def resumed_bots(self) -> list[str]:
        """Users' own bots that have figures from when this sweep was interrupted."""
        return sorted({it.name for it in self._every_task if it.is_users and self._is_kept(it)})

    def run(
        self, jobs: int, scheduler: str | None, progress: Progress = ignore_progress
    ) -> list[Row]:
        """Call `finish` once the rows are safe."""
        left = [task for task in self._every_task if not self._is_kept(task)]
        done = len(self._every_task) - len(left)

        def step(share: float) -> None:
            progress((done + share) / len(self._every_task))

        if not self.resumed_bots():
            self.finish()  # Any other sweep that was interrupted here has been given up.
        make_folder(self.folder / "parts")  # Fail now, and not after the first long figure.
        local = ((task, task.run(jobs, step)) for task in left)
        try:
            for task, figure in _on_cluster(left, scheduler) if scheduler else local:
                self._keep(task, figure)
                done += 1
                step(0)
        except BotFailed:
            self.finish()  # It will be mended before the next run.
            raise
        return [self._row(varied, rules) for varied, rules in self.grid]

    def finish(self) -> None:
        if self.unfinished.exists():
            with failing_plainly(self.unfinished):
                shutil.rmtree(self.unfinished)

    @cached_property
    def _every_task(self) -> list[Task]:
        return list(dict.fromkeys(task for _, rules in self.grid for task in self._tasks(rules)))

    @cached_property
    def _label(self) -> str:
        return _digest(sorted(task.label for task in self._every_task))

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
        folder = self.unfinished / self._label if task.is_users else self.folder / "parts"
        return folder / f"{task.label}.json"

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


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:20]


@cache
def _source(bot: str) -> str:
    """Someone's own bot is not part of our edition."""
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

    def send(task: Task) -> Any:
        if task.is_users:  # The scheduler may remember its figure, and a worker its old weights.
            return client.submit(in_new_process, task.run, pure=False)
        return client.submit(task.run, key=f"hanabi-{task.label}")

    with client:
        sent = {send(task): task for task in tasks}
        for future in as_completed(sent):
            yield sent[future], future.result()
