"""Rough sketches of other players, so that `partner` learns not to count on a copy of itself."""

import numpy as np

from three_card_hanabi.bots.learned.notes import (
    DEAD,
    FITS,
    NO_CARD,
    POINTED_AT,
    Array,
    Notes,
)
from three_card_hanabi.bots.learned.plain_talk import BY_NUMBER, SEATS, SLOTS, every_clue
from three_card_hanabi.bots.learned.worlds import unseen

LEARNER, EAGER, LITERAL, CARELESS, WILD, CODED = range(6)
SHARES = {EAGER: 0.12, LITERAL: 0.16, CARELESS: 0.12, WILD: 0.4, CODED: 0.2}
CODE_UNDERSTOOD = 0.7


def seatings(count: int, rng: np.random.Generator) -> Array:
    """[game, seat]: mostly one learner with two of a style, and sometimes two with one."""
    style = rng.choice(list(SHARES), (count, 1), p=list(SHARES.values()))
    order = rng.permuted(np.tile(np.arange(3), (count, 1)), axis=1)
    return style * (order < rng.choice([1, 2, 2, 2], (count, 1)))


def sparring_moves(notes: Notes, hands: Array, style: Array, rng: np.random.Generator) -> Array:
    """The eager play whatever was pointed at; the literal, only what is certain."""
    distances, could_be = (
        notes.distances[:, None],
        notes.told[:, 0] & unseen(notes, hands)[:, None],
    )
    fits = (could_be & (distances == FITS)).sum(2) / could_be.sum(2)
    dead = (could_be & (distances == DEAD)).sum(2) / could_be.sum(2)
    eager = (style != LITERAL)[:, None]
    asked = (notes.diary[:, 0, :, POINTED_AT] > 0) & (fits > 0)
    gamble = (notes.lives[:, None] > 1) & (fits >= 0.3)
    plays = np.select([fits == 1, eager & asked, eager & gamble], [9, 8, 4 + fits], 0)

    exists, marked, _, fitting = every_clue(notes, hands)
    legal = exists & (notes.tokens > 0)[:, None]
    told = notes.told[:, SEATS, SLOTS, :NO_CARD].reshape(-1, 8, 3, 4)
    news = np.where(BY_NUMBER, told.any(2).sum(2), told.any(3).sum(2)) > 1
    fresh = notes.diary[:, SEATS, SLOTS, POINTED_AT] == 0
    pointed = fitting[:, np.arange(8), SLOTS]
    useful = np.where(eager, pointed & fresh, (marked & fitting).any(2) & news)
    clues = np.where(legal, useful * (8 - SEATS), -1)

    # A code looks like this from outside: clues at random, and plays that are oddly often right.
    coded = (style == CODED)[:, None]
    heard = np.isin(notes.recent, (1, 2)).any(1, keepdims=True)
    right = np.take_along_axis(notes.distances == FITS, hands[:, 0], axis=1)
    understood, guess = rng.random((2, *right.shape))
    believed = np.where(understood < CODE_UNDERSTOOD, right, guess < fits)
    plays = np.where(coded, 9 * ((fits == 1) | heard & believed), plays)
    clues = np.where(coded & legal, 5, clues)

    liking = np.concatenate([plays, 2 + dead, clues], axis=1)
    slips = rng.random(len(style)) < np.select([style == CARELESS, style == WILD], [0.15, 1], 0)
    liking[slips] = np.minimum(liking[slips], 0)
    return (liking + 0.01 * rng.random(liking.shape)).argmax(1)
