"""Seeded deals. Game number n has its own dice, so it is the same however the work is split.

This is SplitMix cut to 63 bits, where Python's integers and Numba's signed ones agree.
"""

import numpy as np
from numba.extending import overload

from three_card_hanabi.engine import Card, Rules
from three_card_hanabi.kernel.compiling import Array, inlined

MASK = 2**63 - 1
STEP = 0x1E3779B97F4A7C15


def _wrapped(times: int, factor: int, plus: int) -> int:
    return times * factor + plus & MASK


def _wrapped_unsigned(times: int, factor: int, plus: int) -> Array:
    return np.int64(np.uint64(times) * np.uint64(factor) + np.uint64(plus)) & MASK


# The compiler assumes that signed integers never overflow, and would drop the mask.
overload(_wrapped, strict=False)(lambda times, factor, plus: _wrapped_unsigned)


@inlined
def mixed(bits: int) -> int:
    bits = _wrapped(bits ^ bits >> 30, 0x3F58476D1CE4E5B9, 0)
    bits = _wrapped(bits ^ bits >> 27, 0x14D049BB133111EB, 0)
    return bits ^ bits >> 31


@inlined
def dice_for(seed: int, game: int) -> int:
    return mixed(_wrapped(game, STEP, mixed(seed)))


@inlined
def roll(dice: int, sides: int) -> tuple[int, int]:
    """The dice afterwards, and a number below `sides`."""
    dice = _wrapped(1, STEP, dice)
    return dice, (mixed(dice) >> 15) * sides >> 48


@inlined
def shuffle(dice: int, cards: Array, deck: Array) -> int:
    """Fills the deck with the cards, shuffled. Returns the dice afterwards."""
    for place in range(len(cards)):
        dice, other = roll(dice, place + 1)
        deck[place] = deck[other]
        deck[other] = cards[place]
    return dice


def deck_for(rules: Rules, seed: int, game: int) -> list[Card]:
    """The kernel's deal, with no wait for the compiler."""
    deck = list(rules.cards)
    shuffle(dice_for(seed, game), rules.cards, deck)
    return deck
