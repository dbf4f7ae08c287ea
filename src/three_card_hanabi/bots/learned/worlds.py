"""The hands that the seat on turn could hold, and each such world as numbers for a network."""

from typing import NamedTuple

import numpy as np

from three_card_hanabi.bots.learned.foresight import outlook
from three_card_hanabi.bots.learned.notes import (
    AGE,
    CALLED,
    CARDS,
    CLUED,
    DEAD,
    IN_PLAY,
    NO_CARD,
    POINTED_AT,
    RECENT_KINDS,
    Array,
    Notes,
    pairs,
)

IN_THE_PILE, NOWHERE = 3, 4  # Where a card is, if not with seat 0, 1 or 2.
EYE = np.eye(RECENT_KINDS, dtype=np.float32)


class Worlds(NamedTuple):
    """Sorted by game."""

    game: Array
    hands: Array  # [world, seat, slot]
    weight: Array


def unseen(notes: Notes, hands: Array) -> Array:
    """[game, card]: in our own hand or the pile."""
    cards = notes.fate == IN_PLAY
    cards[np.arange(len(hands))[:, None], hands[:, 1:].reshape(-1, 4)] = False
    return cards


def imagine(notes: Notes, hands: Array) -> Worlds:
    """Seat 0's cards in `hands` are never read."""
    cards = unseen(notes, hands)
    weights = notes.belief[:, 0] * pairs(cards, cards)
    if (lost := ~weights.any((1, 2))).any():  # A teammate has broken the convention.
        literal = notes.told[lost, 0] & cards[lost, None]
        weights[lost] = pairs(literal[:, 0], literal[:, 1])
    game, first, second = weights.nonzero()
    imagined = hands[game]
    imagined[:, 0, 0], imagined[:, 0, 1] = first, second
    return Worlds(game, imagined, weights[game, first, second])


def describe(notes: Notes, game: Array, hands: Array, facts: Array) -> tuple[Array, Array]:
    """The network's inputs, which name no colour, and each move's cost with open hands."""
    count, held = len(game), hands.reshape(-1, 6)
    each = np.arange(count)[:, None]
    to_come, costs = outlook(notes, game, hands)
    distances = notes.distances
    kinds = _one_hot(distances, 5)[game]

    where = np.where(notes.fate == IN_PLAY, IN_THE_PILE, NOWHERE)[game]
    where[each, held] = np.arange(6) // 2
    distance = distances[game[:, None], held]
    above = _live_above(distances)[game[:, None], held]
    before = np.where(distance % DEAD > 0, where[each, held - 1], NOWHERE)
    after = np.where(above > 0, where[each, (held + 1) % 13], NOWHERE)

    # What each seat would think of its own cards, in this world.
    hidden = (where == IN_THE_PILE)[:, None] | (where[:, None] == np.arange(3)[:, None])
    hidden[..., NO_CARD] = True
    hidden, belief = hidden.astype(np.float32), notes.belief[game]
    thinks = np.stack(
        [(belief @ hidden[..., None])[..., 0], (hidden[:, :, None] @ belief)[:, :, 0]], 2
    )
    thinks = (thinks * hidden[:, :, None]).reshape(count, 6, 13)
    thinks /= thinks.sum(2, keepdims=True) + np.float32(1e-30)

    in_pile = (where == IN_THE_PILE) & (CARDS != NO_CARD)
    parts = [
        _one_hot(distance, 5),
        _one_hot(above, 4),
        _one_hot(before, 5)[..., :NOWHERE],
        _one_hot(after, 5)[..., :NOWHERE],
        thinks @ kinds,
        thinks[each, np.arange(6), held],
        in_pile[:, None].astype(np.float32) @ kinds / 2,
        np.maximum(2 * costs, -2),
        to_come - 0.85 * (9 - notes.spent[game]),
        _public(notes, facts)[game],
    ]
    inputs = np.concatenate([part.reshape(count, -1) for part in parts], 1, dtype=np.float32)
    return inputs, costs


def _public(notes: Notes, facts: Array) -> Array:
    diary = notes.diary
    parts = [
        _one_hot(np.minimum(notes.tokens, 5), 6),
        notes.tokens / 4,
        (notes.most_tokens - 4) / 4,
        notes.tokens == notes.most_tokens,
        _one_hot(np.minimum(notes.lives, 4), 5),
        _one_hot(notes.spent, 9),
        _one_hot(notes.recent, RECENT_KINDS),
        diary[..., [CLUED, POINTED_AT]],
        diary[..., AGE] <= 3,
        diary[..., CALLED] > 0,
        diary[..., CALLED] > 3,
        facts,
    ]
    return np.concatenate(
        [part.reshape(len(diary), part.size // len(diary)) for part in parts], 1, dtype=np.float32
    )


def _live_above(distances: Array) -> Array:
    """[game, card]: how many more points die with it."""
    live = (distances[:, :NO_CARD] != DEAD).reshape(-1, 3, 4)
    above = np.zeros_like(distances)
    above[:, :NO_CARD] = (live * (live.sum(2, keepdims=True) - live.cumsum(2))).reshape(-1, NO_CARD)
    return above


def _one_hot(values: Array, size: int) -> Array:
    return EYE[:, :size].take(values, axis=0)
