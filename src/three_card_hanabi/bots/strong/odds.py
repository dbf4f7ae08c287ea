"""The chance that each card in a hand is each card of the game."""

from dataclasses import dataclass, field

import numpy as np

from three_card_hanabi.bots.strong.primitives import (
    Doubles,
    Floats,
    Ints,
    clear,
    doubles,
    floats,
    ints,
    members,
    size_of,
)
from three_card_hanabi.bots.strong.state import CARDS, SEATS, SLOTS, State, holds_pair

SURE = 0.999
IF_CLUED = SEATS  # The row for a hand as a clue would leave it.


@dataclass
class Odds:
    """Each hand as its holder sees it, as far as the mover can tell. Rows are seats."""

    unseen: Ints = field(default_factory=ints(SEATS))
    copies: Ints = field(default_factory=ints(SEATS, CARDS))  # Of the unseen cards.
    could_be: Ints = field(default_factory=ints(SEATS + 1, SLOTS))
    chance: Floats = field(default_factory=floats(SEATS + 1, SLOTS, CARDS))
    fits: Doubles = field(default_factory=doubles(SEATS + 1, SLOTS))
    useless: Doubles = field(default_factory=doubles(SEATS + 1, SLOTS))
    pairs: Ints = field(default_factory=ints(CARDS))  # For `IF_CLUED`, as in `State.pairs`.
    spare_copies: Ints = field(default_factory=ints(CARDS))  # For whoever needs to count.
    not_taken: Doubles = field(default_factory=doubles(SLOTS))


def weigh_hand(state: State, odds: Odds, seat: int, row: int) -> None:
    """Works out the rest of a row from its `could_be`."""
    held, unseen = state.held[seat], odds.unseen[seat]
    for slot in range(held):
        # What a teammate with other habits led it to believe may have turned out impossible.
        odds.could_be[row, slot] = (
            odds.could_be[row, slot] & unseen or state.told[seat, slot] & unseen
        )
        clear(odds.chance[row, slot])
    if seat == state.viewer:  # It is worth the time only for a real move.
        rule_out_taken(odds.could_be[row], held, odds.copies[seat])
    if not (holds_pair(state, seat) and _count_pairs(state, odds, seat, row)):
        _count_slots(state, odds, seat, row)
    if seat == state.viewer and _is_impossible(odds, row, held):
        for slot in range(held):
            odds.could_be[row, slot] = state.told[seat, slot] & unseen
            clear(odds.chance[row, slot])
        rule_out_taken(odds.could_be[row], held, odds.copies[seat])
        _count_slots(state, odds, seat, row)
    for slot in range(held):
        cards, chance = odds.could_be[row, slot], odds.chance[row, slot]
        total = fits = useless = 0.0
        for card in members(cards):
            weight = np.float64(chance[card])
            total += weight
            fits += weight * (state.fitting >> card & 1)
            useless += weight * (~state.needed >> card & 1)
        scale = 1 / max(total, 1e-9)
        for card in members(cards):
            chance[card] *= scale
        odds.fits[row, slot], odds.useless[row, slot] = fits * scale, useless * scale


def _is_impossible(odds: Odds, row: int, held: int) -> bool:
    """After a misleading clue, two slots may both be believed to hold a card's only copy."""
    for slot in range(held):
        total = 0.0
        for card in members(odds.could_be[row, slot]):
            total += odds.chance[row, slot, card]
        if total == 0:
            return True
    return False


def rule_out_taken(hand: Ints, held: int, copies: Ints) -> None:
    """Where two slots have only two cards between them, no other holds either. And so for more."""
    every_slot = (1 << held) - 1
    for slots in range(1, every_slot):
        cards = count = 0
        for slot in members(slots):
            cards |= hand[slot]
        for card in members(cards if size_of(cards) <= size_of(slots) else 0):
            count += copies[card]
        if count == size_of(slots):
            for slot in members(every_slot & ~slots):
                hand[slot] = hand[slot] & ~cards or hand[slot]


def _count_pairs(state: State, odds: Odds, seat: int, row: int) -> bool:
    """Returns whether any pair is possible."""
    total = 0
    for first in members(odds.could_be[row, 0]):
        seconds = odds.pairs[first] if row == IF_CLUED else state.pairs[seat, first]
        for second in members(seconds & odds.could_be[row, 1]):
            ways = odds.copies[seat, first] * (odds.copies[seat, second] - (first == second))
            odds.chance[row, 0, first] += ways
            odds.chance[row, 1, second] += ways
            total += ways
    return total > 0


def _count_slots(state: State, odds: Odds, seat: int, row: int) -> None:
    """A card's unseen copies, times the chance that no other slot took one: exact for two slots."""
    held = state.held[seat]
    for slot in range(held):
        copies = 0
        for card in members(odds.could_be[row, slot]):
            copies += odds.copies[seat, card]
        odds.not_taken[slot] = 1 - 1 / max(copies, 1)
    for slot in range(held):
        for card in members(odds.could_be[row, slot]):
            weight = float(odds.copies[seat, card])
            for other in range(held):
                if other != slot and odds.could_be[row, other] >> card & 1:
                    weight *= odds.not_taken[other]
            odds.chance[row, slot, card] = weight
