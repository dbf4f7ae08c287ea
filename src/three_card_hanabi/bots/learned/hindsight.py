"""`team`'s second thoughts: had I held this hand, would my teammates have moved as they did?"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from three_card_hanabi.bots.learned.judge import Judge
from three_card_hanabi.bots.learned.notes import Array, Notes
from three_card_hanabi.bots.learned.worlds import Worlds, describe, imagine

MOST_WORLDS = 24
WORTH_ASKING = 0.01  # Points that knowing the true hand would save.
TOLERANCE = 0.02  # Points. A teammate's second thoughts may have changed a close choice.
SLIP = 0.03


class Past(NamedTuple):
    """A teammate's move, and the game just before it, from their seat."""

    notes: Notes
    hands: Array
    move: int
    us: int


def reconsidered(
    judge: Judge, past: Sequence[Past], worlds: Worlds, chances: Array, worth: Array
) -> Array:
    """New chances for one game's worlds. `worth` is [world, allowed move]."""
    at_stake = chances @ worth.max(1) - (chances @ worth).max()
    if not past or len(chances) > MOST_WORLDS or at_stake < WORTH_ASKING:
        return chances
    # One batch of games: each past move, in each of our worlds.
    which = np.arange(len(past)).repeat(len(chances))
    notes = Notes.joined([it.notes for it in past]).of(which)
    hands, moves, us = (np.array(field)[which] for field in list(zip(*past, strict=True))[1:])
    games = np.arange(len(which))
    hands[games, us] = np.tile(worlds.hands[:, 0], (len(past), 1))

    allowed, facts = judge.allowed(notes, hands)
    theirs = imagine(notes, hands)
    inputs, costs = describe(notes, theirs.game, theirs.hands, facts)
    expected = judge.expected(theirs, judge.chances(theirs, inputs), inputs, costs)
    shortfall = np.where(allowed, expected, -np.inf).max(1) - expected[games, moves]
    chances = chances * (SLIP + np.exp(-shortfall / TOLERANCE)).reshape(len(past), -1).prod(0)
    return chances / chances.sum()
