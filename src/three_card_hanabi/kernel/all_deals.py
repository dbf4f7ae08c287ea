"""Both bounds over every deal, exactly.

The game is cut into stages: one for each card spent, then one for each turn of the last round.
A forward pass lists the layouts of each stage, and a backward pass finds what each is worth.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from math import comb, factorial, perm, prod
from typing import TypeVar

import numpy as np

from three_card_hanabi.engine import Ending, Rules
from three_card_hanabi.kernel.compiling import Ints, Worth
from three_card_hanabi.kernel.counters import BARRED, all_counters, effects
from three_card_hanabi.kernel.layouts import (
    DEALING,
    PASSING,
    SPENDING,
    Steps,
    fits_layout,
    steps,
    undealt,
)
from three_card_hanabi.kernel.opening import Opening, Stage
from three_card_hanabi.kernel.packing import with_every_card_seen
from three_card_hanabi.kernel.worth import (
    distinct,
    improve_known_deck,
    improve_open_hands,
    order_maps,
)

MOST_LAYOUTS = 40_000_000
MOST_BYTES = 1_300_000_000
CHUNK = 8192
WORST = -100  # Below any loss of points.

Result = TypeVar("Result")


class TooLarge(Exception):
    """The rules have too many positions."""


@dataclass(frozen=True)
class Solver:
    rules: Rules
    known_deck: bool
    jobs: int
    progress: Callable[[float], None] = lambda share: None
    effort: float = 1  # The share of the limits on layouts and memory that it may use.

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", with_every_card_seen(self.rules))

    def opening(self) -> Opening:
        """The start of the open-hands solution."""
        stages = self.open_hands_stages(first=2)
        return Opening(self.rules, *self._openings, stages)

    def known_deck_counts(self) -> list[int]:
        """How many different decks have each best score."""
        deals, worth = self._solve()
        scores = range(self.rules.max_score + 1)
        return [int(deals @ (worth == score).sum(axis=1)) // self._alike for score in scores]

    def open_hands_stages(self, first: int | None = None) -> list[Stage]:
        """All of them, or only the first few."""
        kept: list[Stage] = []

        def keep(stage: int, layouts: Ints, worth: Worth) -> None:
            if first is None or stage < first:
                kept.insert(0, (layouts, worth[..., 0]))

        self._solve(keep)
        return kept

    def seems_in_reach(self) -> bool:
        """A guess made at once. Solving checks the real sizes as it goes."""
        rules = self.rules
        if not fits_layout(rules):
            return False
        hands = perm(len(rules.cards), rules.players * rules.hand_size) / (
            factorial(rules.hand_size) ** rules.players * factorial(rules.colours) * self._alike
        )
        sizes = [hands * comb(rules.pile_size, stage) for stage in range(rules.pile_size + 1)]
        return self._fit(sizes)

    @property
    def _alike(self) -> int:
        """The solver tells copies apart, so it meets each deck this many times."""
        return int(prod(map(factorial, self.rules.copies)) ** self.rules.colours)

    def _pile(self, stage: int) -> int:
        return max(self.rules.pile_size - stage, 0)

    def _last_round(self, stage: int) -> bool:
        return not self._pile(stage) and self.rules.ending is Ending.ONE_MORE_TURN

    def _orders(self, stage: int) -> int:
        return factorial(self._pile(stage)) if self.known_deck else 1

    def _fit(self, sizes: list[float]) -> bool:
        """Every stage's layouts are held, but only two stages' worth."""
        worth = [
            size * len(all_counters(self.rules, stage)) * self._orders(stage)
            for stage, size in enumerate(sizes)
        ]
        most = max(map(sum, zip(worth, [*worth[1:], 0], strict=True)))
        held = most * (1 if self.known_deck else 8) + 8 * sum(sizes) + 32 * max(sizes)
        return sum(sizes) <= self.effort * MOST_LAYOUTS and held <= self.effort * MOST_BYTES

    def _solve(
        self, keep: Callable[[int, Ints, Worth], None] = lambda *_: None
    ) -> tuple[Ints, Worth]:
        """How many deals give each opening layout, and its worth: [layout, order]."""
        if not self.seems_in_reach():
            raise TooLarge
        rules = self.rules
        openings, deals = self._openings
        play_out = rules.ending is Ending.PLAY_OUT
        count = len(rules.cards) if play_out else rules.pile_size + rules.players
        stages = [self._with_passes(openings, 0)]
        for stage in range(count):
            self.progress(0.4 * stage / count)
            kinds = [SPENDING, PASSING] if self._last_round(stage) else [SPENDING]
            reached = distinct(np.concatenate([self._reach(stages[-1], stage, k) for k in kinds]))
            stages.append(self._with_passes(reached, stage + 1))
            if not self._fit([len(layouts) for layouts in stages]):
                raise TooLarge
        worth = self._blank(stages[-1], count, 0)
        for stage in reversed(range(count)):
            keep(stage + 1, stages[-1], worth)
            worth = self._worth(stages[stage], stage, stages.pop(), worth)
            self.progress(1 - 0.6 * stage / count)
        keep(0, stages[0], worth)
        return deals, worth[np.searchsorted(stages[0], openings), 0]

    @cached_property
    def _openings(self) -> tuple[Ints, Ints]:
        layouts, deals = undealt(self.rules), np.ones(1, np.int64)
        for pile in range(len(self.rules.cards), self.rules.pile_size, -1):
            dealt = steps(self.rules, layouts, pile, DEALING).layouts.ravel()
            layouts, ways = distinct(dealt), np.repeat(deals, pile)
            deals = np.zeros(len(layouts), np.int64)
            np.add.at(deals, np.searchsorted(layouts, dealt), ways)
        return layouts, deals

    def _in_chunks(self, size: int, work: Callable[[slice], Result]) -> Iterator[Result]:
        """Chunks keep memory flat, and let Ctrl-C in."""
        step = max(min(CHUNK, size // self.jobs + 1), 1)
        with ThreadPoolExecutor(self.jobs) as threads:
            yield from threads.map(work, (slice(at, at + step) for at in range(0, size, step)))

    def _reach(self, layouts: Ints, stage: int, kind: int) -> Ints:
        def reached(part: slice) -> Ints:
            found = steps(self.rules, layouts[part], self._pile(stage), kind)
            return distinct(found.layouts[found.acts != 0])

        found = [layouts[:0]]
        for more in self._in_chunks(len(layouts), reached):
            found.append(more)
            if sum(map(len, found[1:])) > max(len(found[0]), CHUNK**2 // 16):
                found = [distinct(np.concatenate(found))]
        return distinct(np.concatenate(found))

    def _with_passes(self, layouts: Ints, stage: int) -> Ints:
        """Before the last round, a clue passes the turn on without leaving the stage."""
        new = layouts[: 0 if self._last_round(stage) else None]
        while len(new):
            reached = self._reach(new, stage, PASSING)
            new = reached[~np.isin(reached, layouts, assume_unique=True)]
            layouts = distinct(np.concatenate([layouts, new]))
        return layouts

    def _blank(self, layouts: Ints, stage: int, points: int) -> Worth:
        shape = (len(layouts), len(all_counters(self.rules, stage)), self._orders(stage))
        return np.full(shape, points, np.int8 if self.known_deck else np.float64)

    def _worth(self, layouts: Ints, stage: int, following: Ints, later: Worth) -> Worth:
        """The points still to come with the best play: [layout, counters, order]."""
        rules, pile, worth = self.rules, self._pile(stage), self._blank(layouts, stage, WORST)
        counters = all_counters(rules, stage)

        def consider(kind: int, among: Ints, their_worth: Worth, effects: Ints) -> None:
            def improve(part: slice) -> None:
                found = steps(rules, layouts[part], pile, kind)
                left = pile if kind == PASSING else self._pile(stage + 1)
                self._improve(worth[part], found, among, their_worth, effects, left)

            list(self._in_chunks(len(layouts), improve))

        onward = effects(rules, counters, all_counters(rules, stage + 1))
        consider(SPENDING, following, later, onward)
        if self._last_round(stage):
            consider(PASSING, following, later, onward)
            return worth
        # A clue leads to this stage with one more token spent, so settle those positions first.
        for spent in reversed(range(rules.clue_tokens)):
            within = effects(rules, counters, counters)
            within[[each.tokens_spent != spent for each in counters], :, 1] = BARRED
            consider(PASSING, layouts, worth, within)
        return worth

    def _improve(
        self, worth: Worth, found: Steps, among: Ints, later: Worth, effects: Ints, pile: int
    ) -> None:
        to = np.searchsorted(among, found.layouts)
        if not self.known_deck:
            improve_open_hands(worth, later, found.acts, to, effects)
            return
        ranks = np.where(found.acts[..., None] != 0, found.ranks, found.ranks.max())
        improve_known_deck(worth, later, found.acts, to, effects, *order_maps(ranks, pile))
