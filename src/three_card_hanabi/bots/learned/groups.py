"""Sorts each teammate's possible hands into the hat code's eight groups, from public facts alone.

Two hands do harm in one group only if their holder could mistake one for the other, and only as
far as they call for different play. The holder sees four cards, so late in the game most pairs
cannot be mistaken at all. Each hand in turn moves to the group where it does the least harm.

Every seat must get exactly the same groups, so no sum here depends on how a library orders it.
"""

from functools import lru_cache

import numpy as np

from three_card_hanabi.bots.learned.notes import DEAD, FITS, IN_PLAY, NO_CARD, Array, Notes, holding

GROUPS = 8
PASSES = 6
BLURRED = np.float32(0.5)  # The share of the harm still done by the group with the other low bit.
# If the same move suits both hands, the rest can wait, and only this share of the harm is done.
SAME_PLAY, SAME_DISCARD = np.float32(0.15), np.float32(0.4)
SETS_AT_ONCE = 96
# The harm of taking one card for another, by their distances. Tuned by trial, in self-play.
HARM = np.array(
    [
        [3, 32, 32, 32, 40],
        [32, 24, 10, 12, 20],
        [32, 10, 10, 5, 13],
        [32, 12, 5, 8, 8],
        [40, 20, 13, 8, 2],
    ],
    np.float32,
)


def grouped(notes: Notes) -> Array:
    """[game, teammate, card, card]: the group of each possible hand."""
    possible = notes.belief > 0
    has_a_turn = notes.spent[:, None] + [1, 2] < 9
    sets = possible[:, 1:] & has_a_turn[..., None, None]
    facts = [sets.reshape(-1, 169), _unclaimed(notes, possible), notes.distances.repeat(2, 0)]
    packed = np.concatenate(
        [fact.reshape(len(sets) * 2, -1) for fact in facts], 1, dtype=np.float32
    )
    return _grouped(packed.tobytes()).reshape(sets.shape)


def _unclaimed(notes: Notes, possible: Array) -> Array:
    """[game, teammate, card]: roughly, the chance that they cannot see it in another hand."""
    holds = holding(possible)
    odds = holds / (possible.sum((2, 3))[..., None] - holds + 0.01)
    pile = ((notes.pile + 0.3) / np.maximum((notes.fate == IN_PLAY).sum(1) - 2, 1))[:, None, None]
    chance = pile / (pile + odds[:, :1] + odds[:, [2, 1]])
    chance[..., NO_CARD] = 1
    return chance


@lru_cache(maxsize=8)  # Giving a clue and hearing it ask the same question.
def _grouped(packed: bytes) -> Array:
    rows = np.frombuffer(packed, f"V{4 * (169 + 13 + 13)}")
    rows, same = np.unique(rows, return_inverse=True)
    facts = rows.view(np.float32).reshape(len(rows), -1)
    possible, chance, distances = facts[:, :169] > 0, facts[:, 169:182], facts[:, 182:].astype(int)
    groups, by_size = np.zeros(possible.shape, np.int8), possible.sum(1).argsort()
    for first in range(0, len(by_size), SETS_AT_ONCE):
        some = by_size[first : first + SETS_AT_ONCE]
        groups[some] = _sorted_out(possible[some], chance[some], distances[some])
    return groups[same]


def _sorted_out(possible: Array, chance: Array, distances: Array) -> Array:
    sets, size = np.arange(len(possible)), possible.sum(1).max()
    nearness = (distances[:, :, None] * 5 + distances[:, None]).reshape(-1, 169)
    hands = np.where(possible, nearness, 99).argsort(1, kind="stable")[:, :size]
    real = possible[sets[:, None], hands]
    harm = _harm(np.stack(np.divmod(hands, 13)), real, chance, distances)

    felt = np.zeros((len(sets), GROUPS, size), np.float32)  # From each group, by each hand.
    groups, mates = np.zeros(hands.shape, int), np.arange(GROUPS) ^ 1
    for again in range(PASSES):
        before = groups.copy()
        for hand in range(size):
            if again:
                felt[sets, groups[:, hand]] -= harm[:, hand]
            here = felt[:, :, hand]
            groups[:, hand] = best = (here + BLURRED * here.take(mates, 1)).argmin(1)
            felt[sets, best] += harm[:, hand]
        if (groups == before).all():
            break
    placed = np.zeros(possible.shape, int)
    placed[sets[:, None], hands] = groups * real
    return placed


def _harm(cards: Array, real: Array, chance: Array, distances: Array) -> Array:
    """[set, hand, hand]. `cards` is [slot, set, hand]."""
    sets = np.arange(len(real))[:, None]
    between = HARM[distances[:, :, None], distances[:, None]] * ~np.eye(13, dtype=bool)
    # [set, card, hand]: what each card would be taken for, and whether it must be out of sight.
    first, second = (between[sets, slot].swapaxes(1, 2).copy() for slot in cards)
    shared = (cards[:, :, None] == np.arange(13)[:, None]).any(0)
    needed = np.where(shared, np.float32(1), chance[..., None]) * real[:, None]
    likely = (chance[sets, cards[0]] * chance[sets, cards[1]])[:, None] * real[..., None]
    harm = first[sets, cards[0]] + second[sets, cards[1]]
    held = distances[sets, cards]
    plays, discards = held == FITS, (held == DEAD) & ~(held == FITS).any(0)
    for slots, share in ((plays, SAME_PLAY), (discards, SAME_DISCARD)):
        harm *= np.where((slots[:, :, None] & slots[..., None]).any(0), share, np.float32(1))
    return harm * needed[sets, cards[0]] * needed[sets, cards[1]] * likely
