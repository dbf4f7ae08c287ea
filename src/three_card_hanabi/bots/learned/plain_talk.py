"""`partner`'s convention: a clue calls for the newest card that it marks and that could fit.

"Could fit" is judged from the clues and the cards face up, which everyone can check. What a move
implies only makes a hand less likely, so no teammate's habits can rule out the truth.
"""

import numpy as np

from three_card_hanabi.bots.learned.convention import Heard
from three_card_hanabi.bots.learned.notes import (
    ALIKE,
    CALLED,
    FITS,
    NO_CARD,
    Array,
    Notes,
    pairs,
)

# How much less likely a card becomes:
CALLED_TOO_SOON = 0.03  # if it is one play short of fitting, and was called;
CALLED_WRONGLY = 0.005  # if it is any further off;
PASSED_OVER = 0.2  # if it fits, and a teammate with a token called for nothing.

SIGNALS = np.arange(8)
SEATS, BY_NUMBER, SLOTS = 1 + SIGNALS // 4, SIGNALS // 2 % 2, SIGNALS % 2


def called(told: Array, named: Array, marked: Array, fitting: Array) -> Array:
    """[..., slot]: the one card, if any, that the clue calls for."""
    could_fit = marked & (told & (named & fitting)[..., None, :]).any(-1)
    could_fit[..., 0] &= ~could_fit[..., 1]
    return could_fit


def every_clue(notes: Notes, hands: Array) -> tuple[Array, Array, Array, Array]:
    """[game, signal]: whether it exists. Then by slot: what it marks, calls for, and what fits."""
    fitting, held = notes.distances == FITS, hands[:, SEATS]
    card = hands[:, SEATS, SLOTS]
    named = ALIKE[BY_NUMBER, card]
    marked = np.take_along_axis(named, held, axis=2)
    exists = (card != NO_CARD) & ~(marked.all(2) & (SLOTS == 0))
    calls = called(notes.told[:, SEATS], named, marked, fitting[:, None])
    return exists, marked, calls, np.take_along_axis(fitting[:, None], held, axis=2)


def _fits_in_time(notes: Notes, hands: Array) -> Array:
    """[game, signal, slot]: the card before it is called for, and its holder moves first."""
    fitting = np.take_along_axis(notes.distances == FITS, hands[:, 1], axis=1)
    coming = fitting & (notes.diary[:, 1, :, CALLED] > 0) & (hands[:, 1] % 4 < 3)
    follows = (coming[:, None] & (hands[:, 1, None] + 1 == hands[:, 2, :, None])).any(2)
    return follows[:, None] & ((SEATS == 2) & (BY_NUMBER == 0))[:, None]


class PlainTalk:
    clues = len(SIGNALS)

    def offers(self, notes: Notes, hands: Array) -> tuple[Array, Array]:
        exists, marked, calls, fits = every_clue(notes, hands)
        honest = exists & ~(calls & ~fits & ~_fits_in_time(notes, hands)).any(2)
        # These tell of teammates with other habits.
        held = np.take_along_axis(notes.distances[:, None], hands[:, 1:], axis=2)
        misled = ((notes.diary[:, 1:, :, CALLED] > 0) & (held > 1)).any(2)
        habits = np.minimum(notes.habits, 2).reshape(len(hands), -1)
        facts = [honest, honest & calls.any(2), marked.all(2), misled, habits]
        return honest, np.concatenate(facts, axis=1)

    def signal(self, notes: Notes, hands: Array, way: Array) -> Array:
        return way

    def hear_clue(self, notes: Notes, heard: Heard) -> None:
        games, seat, distances = heard.games, heard.seat, notes.distances[heard.games]
        calls = called(notes.told[games, seat], heard.named, heard.marked, distances == FITS)
        doubt = np.select([distances == FITS, distances == 1], [1, CALLED_TOO_SOON], CALLED_WRONGLY)
        weights = np.where(calls[..., None], doubt[:, None], 1)
        notes.belief[games, seat] *= pairs(weights[:, 0], weights[:, 1])
        notes.diary[games, seat, :, CALLED] += calls & (notes.diary[games, seat, :, CALLED] == 0)
        self.see_discard(notes, games[~calls.any(1)])

    def see_discard(self, notes: Notes, games: Array) -> None:
        games = games[notes.tokens[games] > 0]
        idle = ~notes.diary[games, 1:, :, CALLED].any(2)
        fitting = notes.distances[games] == FITS
        weights = np.where(idle[..., None] & fitting[:, None], PASSED_OVER, 1)
        notes.belief[games, 1:] *= pairs(weights, weights)
