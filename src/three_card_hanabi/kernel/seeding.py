"""Seeded deals. Game number n has its own generator, so it is the same however work is split.

An `rng` is the state of SplitMix, cut to 63 bits, where Python's integers and Numba's agree.
"""

from collections.abc import Sequence

import numpy as np
from numba.extending import overload

from three_card_hanabi.engine import Card, Rules
from three_card_hanabi.kernel.compiling import Ints, inlined

MASK = 2**63 - 1
STEP = 0x1E3779B97F4A7C15


def _wrapped(times: int, factor: int, plus: int) -> int:
    return times * factor + plus & MASK


def _wrapped_unsigned(times: int, factor: int, plus: int) -> np.int64:
    return np.int64(np.uint64(times) * np.uint64(factor) + np.uint64(plus)) & MASK


# The compiler assumes that signed integers never overflow, and would drop the mask.
overload(_wrapped, strict=False)(lambda times, factor, plus: _wrapped_unsigned)


@inlined
def mixed(bits: int) -> int:
    bits = _wrapped(bits ^ bits >> 30, 0x3F58476D1CE4E5B9, 0)
    bits = _wrapped(bits ^ bits >> 27, 0x14D049BB133111EB, 0)
    return bits ^ bits >> 31


@inlined
def rng_for(seed: int, game: int) -> int:
    return mixed(_wrapped(game, STEP, mixed(seed)))


@inlined
def below(rng: int, limit: int) -> tuple[int, int]:
    """The rng afterwards, and a number below `limit`."""
    rng = _wrapped(1, STEP, rng)
    return rng, (mixed(rng) >> 15) * limit >> 48


@inlined
def shuffle(rng: int, cards: Ints | Sequence[Card], deck: Ints | list[Card]) -> int:
    """Fills the deck with the cards, shuffled. Returns the rng afterwards."""
    for place in range(len(cards)):
        rng, other = below(rng, place + 1)
        deck[place] = deck[other]
        deck[other] = cards[place]
    return rng


def deck_for(rules: Rules, seed: int, game: int) -> list[Card]:
    """The kernel's deal, with no wait for the compiler."""
    deck = list(rules.cards)
    shuffle(rng_for(seed, game), rules.cards, deck)
    return deck
