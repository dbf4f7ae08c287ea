"""What is common knowledge, in a batch of games with the usual twelve cards.

A card is `colour * 4 + number - 1`. Seats count from the one on turn. A move is a play (0, 1), a
discard (2, 3), or 4 plus a signal: `teammate * 4 + by_number * 2 + slot` names a clue by one card
that it marks.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

Array = Any

NO_CARD = 12  # Fills the slot that an empty pile cannot.
CARDS = np.arange(13)
ONES = np.ones(13, np.float32)
IN_PLAY, PLAYED, LOST = range(3)
FITS, DEAD = 0, 4  # A card's distance is how many must be played before it, or else DEAD.
FIRST_CLUE = 4
AGE, CLUED, POINTED_AT, CALLED = range(4)  # A card's diary. CALLED counts turns, as AGE does.
RECENT_KINDS = 10
MISPLAYS, PLAYS_BLIND, WASTES_CALLS, IGNORES_CALLS, WASTES_TOKENS = HABITS = range(5)

DIFFERENT = ~np.eye(13, dtype=bool)
# [by_number, card, card]: whether a clue about one marks the other.
ALIKE = np.stack([CARDS[:, None] // 4 == CARDS // 4, CARDS[:, None] % 4 == CARDS % 4])
ALIKE[:, NO_CARD] = ALIKE[:, :, NO_CARD] = False


def pairs(first: Array, second: Array) -> Array:
    """From a weight for each card in each slot, to one for each hand."""
    return first[..., :, None] * second[..., None, :] * DIFFERENT


def holding(possible: Array) -> Array:
    """[..., card]: how many of the possible hands hold it."""
    counts = possible.astype(np.float32)
    return counts @ ONES + ONES @ counts  # Many times as fast as `sum`.


def _distances(fate: Array) -> Array:
    rows = fate[:, :NO_CARD].reshape(-1, 3, 4)
    live = (rows == IN_PLAY) & ((rows == LOST).cumsum(2) == 0)
    distances = np.full(fate.shape, DEAD)
    distances[:, :NO_CARD] = np.where(live, live.cumsum(2) - 1, DEAD).reshape(-1, NO_CARD)
    return distances


@dataclass
class Notes:
    fate: Array  # [game, card]
    distances: Array  # [game, card]
    tokens: Array
    most_tokens: Array
    lives: Array
    spent: Array  # Cards spent before the last round, plus turns taken in it: 0 to 9.
    told: Array  # [game, seat, slot, card]: what the clues, taken literally, allow.
    belief: Array  # [game, seat, card, card]: a weight for each hand, under the convention.
    diary: Array  # [game, seat, slot, entry]
    recent: Array  # [game, 2]: the kinds of the last two moves.
    habits: Array  # [game, seat, habit]: how often each was seen. It tells who follows calls.

    @staticmethod
    def dealt(tokens: Array, lives: Array) -> "Notes":
        games = len(tokens)
        told = np.tile(CARDS != NO_CARD, (games, 3, 2, 1))
        fate = np.tile(np.where(CARDS == NO_CARD, LOST, IN_PLAY), (games, 1))
        return Notes(
            fate=fate,
            distances=_distances(fate),
            tokens=tokens.copy(),
            most_tokens=tokens.copy(),
            lives=lives.copy(),
            spent=np.zeros(games, int),
            told=told,
            belief=pairs(told[:, :, 0], told[:, :, 1]).astype(np.float32),
            diary=np.zeros((games, 3, 2, 4), int),
            recent=np.zeros((games, 2), int),
            habits=np.zeros((games, 3, len(HABITS)), int),
        )

    @staticmethod
    def joined(batches: list["Notes"]) -> "Notes":
        return Notes(*map(np.concatenate, zip(*(vars(it).values() for it in batches), strict=True)))

    def of(self, games: Array) -> "Notes":
        return Notes(*(field[games] for field in vars(self).values()))

    @property
    def pile(self) -> Array:
        return np.maximum(6 - self.spent, 0)

    @property
    def over(self) -> Array:
        return (self.lives == 0) | (self.spent == 9)

    def clue(self, games: Array, seat: Array, named: Array, marked: Array) -> None:
        """`named` is [game, card]: the cards of that colour or number. `marked` is [game, slot]."""
        allowed = named[:, None] == marked[:, :, None]
        self.told[games, seat] &= allowed
        self.belief[games, seat] *= pairs(allowed[:, 0], allowed[:, 1])
        self.diary[games, seat, :, CLUED] |= marked
        self.diary[games, seat, marked[:, 1].astype(int), POINTED_AT] = 1
        self.habits[games, 0, IGNORES_CALLS] += self.diary[games, 0, :, CALLED].any(1)
        self.tokens[games] -= 1
        self.spent[games] += self.pile[games] == 0
        self._happened(games, seat)

    def spend(self, games: Array, move: Array, card: Array) -> None:
        slot, discard = move % 2, move >= 2
        scored = ~discard & (self.distances[games, card] == FITS)
        self.fate[games, card] = np.where(scored, PLAYED, LOST)
        self.distances = _distances(self.fate)
        self.lives[games] -= ~discard & ~scored
        self._note_habits(games, slot, discard, scored)
        self.tokens[games] = np.minimum(self.tokens[games] + discard, self.most_tokens[games])

        left = (self.fate[games] == IN_PLAY) | (CARDS == NO_CARD)
        drawn = left & ((CARDS == NO_CARD) == (self.pile[games, None] == 0))
        beliefs = self.belief[games, 0, card], self.belief[games, 0, :, card]
        self.belief[games, 0] = pairs(np.where(slot[:, None] == 0, *beliefs), drawn)
        self.belief[games] *= pairs(left, left)[:, None]
        self.told[games, 0] = np.stack([self.told[games, 0, 1 - slot], drawn], axis=1)
        self.told[games] &= left[:, None, None]
        self.diary[games, 0, 0] = self.diary[games, 0, 1 - slot]
        self.diary[games, 0, 1] = 0
        self.spent[games] += 1
        self._happened(games, 3 + 2 * np.where(discard, 2, ~scored) + slot)

    def pass_turn(self) -> None:
        # A card that is surely in one hand is in no other.
        possible = self.belief > 0
        holds = holding(possible)
        sure = (holds == possible.sum((2, 3))[..., None]) & (holds > 0) & (CARDS != NO_CARD)
        free = sure | ~sure.any(1, keepdims=True)
        self.belief *= free[..., None] & free[..., None, :]
        # If a broken convention has ruled out every hand, go back to what was really said.
        if (lost := ~self.belief.any((2, 3))).any():
            self.belief[lost] = pairs(self.told[lost][:, 0], self.told[lost][:, 1])
        self.belief /= self.belief.max((2, 3), keepdims=True)

        self.diary[..., AGE] += 1
        self.diary[..., CALLED] += self.diary[..., CALLED] > 0
        left = [1, 2, 0]
        self.told, self.belief, self.diary, self.habits = (
            a.take(left, 1) for a in (self.told, self.belief, self.diary, self.habits)
        )

    def _note_habits(self, games: Array, slot: Array, discard: Array, scored: Array) -> None:
        called, other_called = (self.diary[games, 0, it, CALLED] > 0 for it in (slot, 1 - slot))
        seen = {
            MISPLAYS: ~discard & ~scored,
            PLAYS_BLIND: ~discard & (self.diary[games, 0, slot, CLUED] == 0),
            WASTES_CALLS: called & ~scored,
            IGNORES_CALLS: np.where(called, discard, other_called),
            WASTES_TOKENS: discard & (self.tokens[games] == self.most_tokens[games]),
        }
        for habit, shown in seen.items():
            self.habits[games, 0, habit] += shown

    def _happened(self, games: Array, kind: Array) -> None:
        self.recent[games] = np.stack([kind, self.recent[games, 0]], axis=1)


def spelt_out(hands: Array, signal: Array) -> tuple[Array, Array, Array]:
    """A signal as a clue: its seat, the cards that it names, and the slots that it marks."""
    games, seat = np.arange(len(hands)), 1 + signal // 4
    named = ALIKE[signal // 2 % 2, hands[games, seat, signal % 2]]
    return seat, named, np.take_along_axis(named, hands[games, seat], axis=1)
