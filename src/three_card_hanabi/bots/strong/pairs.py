"""Sorts a hearer's possible hands into groups for `hat_code`, where they are few enough to list.

Two hands do harm in one group only if their holder could mistake one for the other, and only as
far as they call for different play. The holder sees many cards, so most hands that differ in both
slots cannot be mistaken at all. A tree of questions cannot make use of that.
"""

from dataclasses import dataclass, field

import numpy as np

from three_card_hanabi.bots.strong.primitives import (
    Doubles,
    Floats,
    Ints,
    add_scaled,
    clear,
    doubles,
    floats,
    ints,
    members,
    size_of,
)
from three_card_hanabi.bots.strong.questions import GROUPS
from three_card_hanabi.bots.strong.state import CARDS, USELESS, State, seconds_with

MOST_KINDS = 12  # Of card.
MOST_PAIRS = 160
PASSES = 10
# The harm of taking one card for another, by their distances.
HARM = np.array(
    [
        [3, 32, 32, 32, 40],
        [32, 24, 10, 12, 20],
        [32, 10, 10, 5, 13],
        [32, 12, 5, 8, 8],
        [40, 20, 13, 8, 2],
    ],
    np.float64,
)
# If the same move suits both hands, the rest can wait, and only this share of the harm is done.
SAME_PLAY, SAME_DISCARD = 0.15, 0.4
BLURRED = 0.5  # The share still done by hands that only the last answer tells apart.
REMEMBERED = 256  # A search asks about the same few positions again and again.
HASH_FACTOR, HASH_PRIME = 1_000_003, 2**43 - 57


@dataclass
class Sorting:
    count: int = 0
    first: Ints = field(default_factory=ints(MOST_PAIRS))
    second: Ints = field(default_factory=ints(MOST_PAIRS))
    entry: int = 0  # The row of `labels` that goes with them.
    # Twice the group, plus the last answer.
    labels: Ints = field(default_factory=ints(REMEMBERED, MOST_PAIRS))
    keys: Ints = field(default_factory=ints(REMEMBERED))

    holding: Ints = field(default_factory=ints(CARDS))
    # The chance that the hearer cannot see each card.
    hidden: Doubles = field(default_factory=doubles(CARDS))
    likely: Doubles = field(default_factory=doubles(MOST_PAIRS))
    # Two bits for the plays, and two for the discards.
    suits: Ints = field(default_factory=ints(MOST_PAIRS))
    harm: Floats = field(default_factory=floats(MOST_PAIRS, MOST_PAIRS))
    # From each label, by each hand.
    felt: Floats = field(default_factory=floats(2 * GROUPS, MOST_PAIRS))


def sort_pairs(state: State, sorting: Sorting, seat: int, groups: int) -> None:
    sorting.count = 0
    for distance in range(USELESS + 1):
        for first in members(state.believed[seat, 0] & state.at_distance[distance]):
            seconds = seconds_with(state, seat, first)
            for second_distance in range(USELESS + 1):
                for second in members(seconds & state.at_distance[second_distance]):
                    sorting.first[sorting.count], sorting.second[sorting.count] = first, second
                    sorting.count += 1
    if sorting.count <= groups:
        sorting.entry = 0
        for hand in range(sorting.count):
            sorting.labels[0, hand] = 2 * hand
        return
    key = _public_key(state, seat, groups)
    sorting.entry = 1 + key % (REMEMBERED - 1)
    if sorting.keys[sorting.entry] != key:
        sorting.keys[sorting.entry] = key
        _guess_what_is_hidden(state, sorting, seat)
        _weigh_harm(state, sorting)
        _settle(sorting, 2 * groups)


def true_label(state: State, sorting: Sorting, seat: int) -> tuple[int, int]:
    """A visible hand's group, and its last answer."""
    first, second = state.card[seat, 0], state.card[seat, 1]
    for hand in range(sorting.count):
        if sorting.first[hand] == first and sorting.second[hand] == second:
            label = int(sorting.labels[sorting.entry, hand])
            return label // 2, label % 2
    return 0, 0  # A teammate does not use the code.


def _public_key(state: State, hearer: int, groups: int) -> int:
    """A hash of everything that the sorting depends on."""
    key = 1 + hearer + (groups << 3) + (state.pile << 8) + (state.players << 16)
    for card in members(state.remaining):
        facts = card << 5 | state.distance[card] << 2 | state.left[card]
        key = (key * HASH_FACTOR + facts) % HASH_PRIME
    for seat in range(state.players):
        for first in members(state.believed[seat, 0] if state.held[seat] else 0):
            facts = (seconds_with(state, seat, first) << 5 | first) << 3 | seat
            key = (key * HASH_FACTOR + facts) % HASH_PRIME
    return key


def _guess_what_is_hidden(state: State, sorting: Sorting, hearer: int) -> None:
    in_pile = (state.pile + 0.3) / max(size_of(state.remaining) - 2, 1)
    for card in members(state.remaining):
        sorting.hidden[card] = in_pile  # For now, the odds of its being anywhere but the hand.
    for seat in range(state.players):
        if seat == hearer or state.held[seat] == 0:
            continue
        hands = 0
        for card in members(state.remaining):
            sorting.holding[card] = 0
        for first in members(state.believed[seat, 0]):
            for second in members(seconds_with(state, seat, first)):
                sorting.holding[first] += 1
                sorting.holding[second] += second != first
                hands += 1
        for card in members(state.remaining):
            odds = sorting.holding[card] / (hands - sorting.holding[card] + 0.01)
            sorting.hidden[card] += odds if state.left[card] == 1 else min(odds, 1.0) / 4
    for card in members(state.remaining):
        sorting.hidden[card] = in_pile / sorting.hidden[card]


def _weigh_harm(state: State, sorting: Sorting) -> None:
    for hand in range(sorting.count):
        first, second = sorting.first[hand], sorting.second[hand]
        near_first, near_second = state.distance[first], state.distance[second]
        plays = (near_first == 0) + 2 * (near_second == 0)
        discards = (near_first == USELESS) + 2 * (near_second == USELESS)
        sorting.suits[hand] = suits = plays or discards << 2
        sorting.likely[hand] = sorting.hidden[first] * sorting.hidden[second]
        sorting.harm[hand, hand] = 0
        for other in range(hand):
            one, two = sorting.first[other], sorting.second[other]
            harm = HARM[near_first, state.distance[one]] * (one != first)
            harm += HARM[near_second, state.distance[two]] * (two != second)
            # Every card of either hand must be out of sight.
            harm *= sorting.likely[other]
            shared = 1 << one | 1 << two
            harm *= 1.0 if shared >> first & 1 else sorting.hidden[first]
            harm *= 1.0 if shared >> second & 1 else sorting.hidden[second]
            if suits & sorting.suits[other]:
                harm *= SAME_PLAY if plays else SAME_DISCARD
            sorting.harm[hand, other] = sorting.harm[other, hand] = harm


def _settle(sorting: Sorting, labels: int) -> None:
    """Each hand in turn takes the label under which it does the least harm."""
    felt, chosen = sorting.felt, sorting.labels[sorting.entry]
    for label in range(labels):
        clear(felt[label])
    for again in range(PASSES):
        settled = True
        for hand in range(sorting.count):
            best, least = 0, np.inf
            for label in range(labels):
                harm = np.float64(felt[label, hand]) + BLURRED * np.float64(felt[label ^ 1, hand])
                if harm < least:
                    best, least = label, harm
            if again and best == chosen[hand]:
                continue
            for start in range(0, sorting.count, 32):
                row = sorting.harm[hand, start : start + 32]
                add_scaled(felt[best], start, row, 1.0)
                if again:
                    add_scaled(felt[chosen[hand]], start, row, -1.0)
            chosen[hand], settled = best, False
        if settled:
            return
