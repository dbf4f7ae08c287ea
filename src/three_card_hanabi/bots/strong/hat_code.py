"""`team`'s clues: one clue tells every teammate something about their own hand.

From public facts alone, every seat sorts each hearer's possible hands into the same groups, by
`pairs` or by `questions`. The sum of the true groups picks who gets the clue, and whether it names
a colour or a number. Each hearer sees the other hands, and so works out their own group. Whether
the newest card is marked carries one last answer for each, in the same way.

Every seat must find exactly the same groups, so no sum there may depend on how it is ordered.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from three_card_hanabi.bots.strong.pairs import Sorting, sort_pairs, true_label
from three_card_hanabi.bots.strong.primitives import Ints, ints, members, size_of
from three_card_hanabi.bots.strong.questions import Tree, grow, true_leaf
from three_card_hanabi.bots.strong.state import (
    CARDS,
    COLOUR_CLUE,
    NUMBER_CLUE,
    SEATS,
    SLOTS,
    State,
    holds_pair,
    seat_after,
    seconds_with,
    unpack_move,
    will_move,
)

ROUGHLY, EXACTLY = range(2)  # Without the last answer, and with it.


@dataclass
class Code:
    # The clue to give: to whom, and whether it marks their newest card.
    receiver: int = 0
    action: int = 0
    marks_newest: bool = False
    # What it says of each hand, as in `State.believed` and `State.pairs`.
    slots: Ints = field(default_factory=ints(2, SEATS, SLOTS))
    pairs: Ints = field(default_factory=ints(2, SEATS, CARDS))


class Coder(NamedTuple):
    code: Code
    tree: Tree
    sorting: Sorting


def work_out(state: State, coder: Coder, heard: int) -> None:
    """Fills in the clue that the mover would give, and what it says.

    A viewer who is not the mover must pass the clue that they `heard`, to learn their own part.
    """
    code, kinds = coder.code, int(state.names_colours) + int(state.names_numbers)
    action, receiver, _, marks = unpack_move(heard)
    marks_newest = marks >> max(state.held[receiver] - 1, 0)
    signals = signal = 0
    for turns in range(1, state.players):
        seat = seat_after(state, turns)
        if seat == receiver:
            signal = signals + int(kinds == 2 and action == NUMBER_CLUE)
        signals += kinds * int(state.held[seat] > 0)

    total = answers = 0
    for step in range(1, state.players + 1):
        seat = (state.viewer + step) % state.players  # The viewer comes last.
        turns = (seat - state.to_move) % state.players
        _say_nothing(state, code, seat)
        if turns == 0 or not will_move(state, turns):
            continue
        if holds_pair(state, seat):
            sort_pairs(state, coder.sorting, seat, signals)
        else:
            grow(state, coder.tree, seat, signals)
        if seat == state.viewer:
            group, answer = (signal - total) % signals, answers ^ marks_newest
        elif holds_pair(state, seat):
            group, answer = true_label(state, coder.sorting, seat)
        else:
            group, answer = true_leaf(state, coder.tree, seat)
        _say(state, coder, seat, group, answer)
        total, answers = total + group, answers ^ answer

    signal = total % max(signals, 1)
    code.marks_newest = answers == 1
    by_number = signal % 2 == 1 if kinds == 2 else state.names_numbers
    code.action = NUMBER_CLUE if by_number else COLOUR_CLUE
    for turns in range(1, state.players):
        if state.held[seat_after(state, turns)] > 0:
            if signal >= 0:
                code.receiver = seat_after(state, turns)
            signal -= kinds


def _say_nothing(state: State, code: Code, seat: int) -> None:
    for slot in range(state.held[seat]):
        code.slots[ROUGHLY, seat, slot] = code.slots[EXACTLY, seat, slot] = -1
    for first in members(state.believed[seat, 0]):
        code.pairs[ROUGHLY, seat, first] = code.pairs[EXACTLY, seat, first] = -1


def _say(state: State, coder: Coder, seat: int, group: int, answer: int) -> None:
    code, tree, sorting = coder
    if holds_pair(state, seat):
        for first in members(state.believed[seat, 0]):
            code.pairs[ROUGHLY, seat, first] = code.pairs[EXACTLY, seat, first] = 0
        for hand in range(sorting.count):
            label, first = sorting.labels[sorting.entry, hand], sorting.first[hand]
            if label // 2 == group:
                code.pairs[ROUGHLY, seat, first] |= 1 << sorting.second[hand]
            if label == 2 * group + answer:
                code.pairs[EXACTLY, seat, first] |= 1 << sorting.second[hand]
    elif group < tree.groups:  # Or else the giver does not use the code.
        for slot in range(state.held[seat]):
            cards = tree.cards[group, slot]
            code.slots[ROUGHLY, seat, slot] = code.slots[EXACTLY, seat, slot] = cards
        slot = tree.next_slot[group]
        code.slots[EXACTLY, seat, slot] &= (
            tree.yes[group, slot] if answer else ~tree.yes[group, slot]
        )


def precision(state: State, clue: int) -> int:
    """A clue that marks a whole hand had no choice about the newest card, so carries no answer."""
    _, seat, _, slots = unpack_move(clue)
    return ROUGHLY if size_of(slots) == state.held[seat] else EXACTLY


def carries_code(state: State, code: Code, clue: int) -> bool:
    action, seat, _, slots = unpack_move(clue)
    marks_newest = slots >> state.held[seat] - 1 == 1
    answers = marks_newest == code.marks_newest or precision(state, clue) == ROUGHLY
    return seat == code.receiver and action == code.action and answers


def hear_code(state: State, code: Code, clue: int) -> None:
    exactness = precision(state, clue)
    for seat in range(state.players):
        for first in members(state.believed[seat, 0] if holds_pair(state, seat) else 0):
            state.pairs[seat, first] &= code.pairs[exactness, seat, first]
        for slot in range(state.held[seat]):
            state.believed[seat, slot] &= code.slots[exactness, seat, slot]


def eliminate(state: State, copies: Ints) -> None:
    """Once everyone knows which hand holds each copy of a card, no other hand can hold it."""
    for card in range(CARDS):
        copies[card] = state.left[card]
    at_large, located, again = state.remaining, 0, True
    while again:
        again = False
        for seat in range(state.players):
            if holds_pair(state, seat):
                _reconcile_pair(state, seat)
            for slot in range(state.held[seat]):
                place = 1 << SLOTS * seat + slot
                if located & place:
                    continue
                before = state.believed[seat, slot]
                # Nothing is left only if a teammate does not use the code.
                cards = before & at_large or state.told[seat, slot] & state.remaining
                state.believed[seat, slot] = cards
                if size_of(cards) == 1:
                    located |= place
                    card = size_of(cards - 1)
                    copies[card] -= 1
                    if copies[card] == 0:
                        at_large, again = at_large & ~cards, True


def _reconcile_pair(state: State, seat: int) -> None:
    """Keeps in each slot only the cards that are in some possible pair."""
    firsts = seconds = 0
    for first in members(state.believed[seat, 0] & state.remaining):
        partners = seconds_with(state, seat, first)
        firsts |= int(partners != 0) << first
        seconds |= partners
    if firsts:
        state.believed[seat, 0], state.believed[seat, 1] = firsts, seconds
    else:  # A teammate does not use the code.
        for first in range(CARDS):
            state.pairs[seat, first] = -1
