"""The first move of the open-hands solution, and what it costs to make that move blind.

Deals that look alike from seat 1 must get the same first move. So the first-move bound takes, for
each such group of deals, the best move's average, where open hands take each deal's own best move.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from three_card_hanabi.engine import Ending, OwnCards, Rules
from three_card_hanabi.kernel.compiling import Ints, Worth
from three_card_hanabi.kernel.counters import BARRED, ENDS, Counters, all_counters, effects
from three_card_hanabi.kernel.layouts import (
    CLUE,
    DISCARD,
    FIELD_BITS,
    FIELD_MASK,
    FINISH_ROW,
    MISPLAY,
    MOVER,
    PASSING,
    PILE,
    PLAY,
    SPENDING,
    steps,
)

CHUNK = 20_000
NOT_ALLOWED = -1.0  # Below any score.

Points = NDArray[np.float64]
Stage = tuple[Ints, Worth]
"""A stage's sorted layouts, and the points to come from them: [layout, counters]."""


@dataclass(frozen=True)
class Opening:
    rules: Rules
    layouts: Ints  # Just after the deal,
    deals: Ints  # and how many deals give each.
    stages: list[Stage]  # The first two.

    @property
    def mean(self) -> float:
        """The open-hands bound."""
        known, worth = self.stages[0]
        return float(np.average(worth[known.searchsorted(self.layouts), 0], weights=self.deals))

    def first_move_mean(self, own_cards: OwnCards) -> float:
        if own_cards is OwnCards.OPEN:
            return self.mean
        parts = np.split(self.layouts, range(CHUNK, len(self.layouts), CHUNK))
        found = [self._from_seat_one(layouts, own_cards) for layouts in parts]
        views, worth = (np.concatenate(part) for part in zip(*found, strict=True))
        distinct, group = np.unique(views, axis=0, return_inverse=True)
        totals = np.zeros((len(distinct), worth.shape[1]))
        np.add.at(totals, group.ravel(), worth * self.deals[:, None])
        return float(totals.max(axis=1).sum() / self.deals.sum())

    def _from_seat_one(self, layouts: Ints, own_cards: OwnCards) -> tuple[Ints, Points]:
        """What it sees, as [layout, numbers], and the worth of its moves, as [layout, move]."""
        rules = self.rules
        shifts = FIELD_BITS * (rules.players + np.arange(len(rules.cards)))
        places = layouts[:, None] >> shifts & FIELD_MASK
        held = np.nonzero(places == MOVER)[1].reshape(len(layouts), rules.hand_size)
        numbers = np.array([card.number for card in rules.cards])[held]
        colours = _colours_as_seen(rules, places, own_cards)
        if own_cards is OwnCards.COLOURS:
            looks = np.take_along_axis(colours, held // sum(rules.copies), axis=1)
        else:
            looks = numbers if own_cards is OwnCards.NUMBERS else np.zeros_like(numbers)

        # Seat 1 can pick a card only by how it looks, so it gets any of those that look the same.
        in_order = np.sort(looks, axis=1)
        alike = in_order[:, :, None] == looks[:, None, :]
        moves = [
            (alike * each[:, None, :]).sum(axis=2) / alike.sum(axis=2)
            for each in self._worth_of_cards(layouts, fits=numbers == 1)
        ]
        views = np.hstack([np.sort(colours, axis=1), in_order])
        return views, np.hstack([*moves, self._worth_of_clue(layouts)])

    def _worth_of_cards(self, layouts: Ints, fits: NDArray[np.bool]) -> tuple[Points, Points]:
        """Playing each of seat 1's cards, and discarding it: both [layout, card]."""
        rules = self.rules
        after = steps(rules, layouts, rules.pile_size, SPENDING).layouts
        # A layout lists throwing each card away, and then playing it if it fits.
        playing = np.arange(rules.hand_size) + fits.cumsum(axis=1)
        played, thrown = (
            np.take_along_axis(after, option[..., None], axis=1)
            for option in (playing, playing - fits)
        )
        # Where a discard is always allowed, only the last life is worth anything.
        failure = DISCARD if rules.discard_at_full_tokens and rules.lives > 1 else MISPLAY
        success = FINISH_ROW if len(rules.copies) == 1 else PLAY
        plays = np.where(fits, self._worth(success, played, 1), self._worth(failure, thrown, 1))
        return plays, self._worth(DISCARD, thrown, 1)

    def _worth_of_clue(self, layouts: Ints) -> Points:
        rules = self.rules
        last_round = not rules.pile_size and rules.ending is Ending.ONE_MORE_TURN
        after = steps(rules, layouts, rules.pile_size, PASSING).layouts
        return self._worth(CLUE, after, stage=1 if last_round else 0)

    def _worth(self, act: int, after: Ints, stage: int) -> Points:
        """The average over the last axis of `after`, which is the card that is drawn."""
        points, counters = effects(self.rules, [Counters()], all_counters(self.rules, stage))[
            0, act
        ]
        if counters in (BARRED, ENDS):
            return np.full(after.shape[:-1], NOT_ALLOWED if counters == BARRED else float(points))
        known, worth = self.stages[stage]
        to_come: Points = worth[known.searchsorted(after), counters].mean(axis=-1)
        return to_come + float(points)


def _colours_as_seen(rules: Rules, places: Ints, own_cards: OwnCards) -> Ints:
    """[layout, colour]: a number for all that seat 1 can see of where that colour's cards are."""
    places = places.reshape(len(places), rules.colours, -1)
    seen = np.where(places == MOVER, PILE, places)
    copies = np.split(seen, np.cumsum(rules.copies)[:-1], axis=2)
    seen = np.concatenate([np.sort(alike, axis=2) for alike in copies], axis=2)
    codes: Ints = (seen << FIELD_BITS * np.arange(seen.shape[2])).sum(axis=2)
    if own_cards is OwnCards.COLOURS:
        codes = codes << FIELD_BITS | (places == MOVER).sum(axis=2)
    return codes
