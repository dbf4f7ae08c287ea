"""Where the cards lie when hands are open, with everything that cannot matter left out.

- A card that can no longer score is just "gone". So the lowest card left in a colour is the one
  that fits, and the rows need not be stored.
- Seats count from the one on turn, slots have no order, and the colours are sorted.

A layout is one integer: three bits for each card's whereabouts, then three for each hand's size.
The pile's cards are ranked in layout order, with the dead ones last.
"""

from typing import NamedTuple

import numpy as np

from three_card_hanabi.engine import Rules
from three_card_hanabi.kernel.bits import lowest_bit
from three_card_hanabi.kernel.compiling import Ints, compiled, inlined
from three_card_hanabi.kernel.packing import (
    BITS,
    KNOWN_SETTINGS,
    MOST_SEATS,
    PackedRules,
    pack_rules,
)
from three_card_hanabi.kernel.position import some_clue_allowed

GONE, PILE, MOVER = 0, 1, 2  # The mover's teammates follow.
CLUE, DISCARD, MISPLAY, PLAY, FINISH_ROW = ACTS = range(5)
DEALING, PASSING, SPENDING = range(3)
DEAD = -1  # In place of a card's index.
FIELD_BITS, RANK_BITS = 3, 4
FIELD_MASK = (1 << FIELD_BITS) - 1
WORD_BITS = 64
RANKS = 1 << RANK_BITS  # While at work, a card is `whereabouts * RANKS + its rank in the pile`.


class Steps(NamedTuple):
    """From each layout, by each option, with each card that could be drawn."""

    acts: Ints  # [layout, option]: a bit for each act that has this effect on the cards.
    layouts: Ints  # [layout, option, draw]
    ranks: Ints  # The same shape: for each card of the new pile, its old rank in four bits.


def fits_layout(rules: Rules) -> bool:
    bits = FIELD_BITS * (len(rules.cards) + rules.players)
    return rules.changed <= KNOWN_SETTINGS and bits <= BITS and rules.pile_size <= RANKS


def undealt(rules: Rules) -> Ints:
    cards = sum(PILE << FIELD_BITS * card for card in range(len(rules.cards)))
    return np.array([cards << FIELD_BITS * rules.players])


def steps(rules: Rules, layouts: Ints, pile_size: int, kind: int) -> Steps:
    options = 2 * rules.hand_size if kind == SPENDING else 1
    shape = (len(layouts), options, 1 if kind == PASSING else max(pile_size, 1))
    found = Steps(*(np.zeros(size, np.int64) for size in (shape[:2], shape, shape)))
    numbers = np.array([card.number for card in rules.cards])
    _step(pack_rules(rules), numbers, layouts, pile_size, kind, *found)
    return found


@compiled
def _step(
    rules: PackedRules,
    numbers: Ints,
    layouts: Ints,
    pile_size: int,
    kind: int,
    acts: Ints,
    results: Ints,
    ranks: Ints,
) -> None:
    cards, left, drawn = np.zeros((3, rules.cards), np.int64)
    pile, spent = np.zeros((2, rules.cards + 2 * rules.hand_size), np.int64)
    sizes, codes, order = np.zeros((3, MOST_SEATS), np.int64)
    draws = kind != PASSING and pile_size > 0
    last_round = kind != DEALING and pile_size == 0 and not rules.play_out
    for index in range(len(layouts)):
        _unpack(rules, layouts[index], cards, sizes, pile)
        held = sizes[0]
        if kind == SPENDING:
            _list_options(rules, numbers, cards, held, spent, acts[index])
        elif kind == DEALING or some_clue_allowed(rules, sizes.sum() - held):
            acts[index, 0] = 1 << CLUE
        sizes[0] = held + draws - (kind == SPENDING)
        sizes[0] = min(sizes[0], 1) if last_round else sizes[0]
        turn = 1
        while kind != DEALING and turn < rules.players and sizes[turn] == 0:
            turn += 1

        for option in range(acts.shape[1]):
            if not acts[index, option]:
                continue
            for card in range(rules.cards):
                left[card] = cards[card]
            if kind == SPENDING and spent[option] != DEAD:
                _remove(rules, numbers, left, spent[option], acts[index, option] >= 1 << PLAY)
            for card in range(rules.cards if last_round else 0):
                if left[card] // RANKS == MOVER:  # They will have no turn to play it.
                    _remove(rules, numbers, left, card, played=False)
            for draw in range(results.shape[2]):
                for card in range(rules.cards):
                    drawn[card] = left[card]
                if draws and pile[draw] != DEAD and drawn[pile[draw]]:
                    drawn[pile[draw]] = MOVER * RANKS
                layout = _pack(rules, numbers, drawn, sizes, turn, codes, order)
                results[index, option, draw] = layout
                undrawn = (1 << pile_size) - 1 ^ draws << draw
                ranks[index, option, draw] = _old_ranks(rules, drawn, order, undrawn)


@inlined
def _unpack(rules: PackedRules, layout: int, cards: Ints, sizes: Ints, pile: Ints) -> None:
    for seat in range(rules.players):
        sizes[seat] = layout >> FIELD_BITS * seat & FIELD_MASK
    pile[:], rank = DEAD, 0
    for card in range(rules.cards):
        cards[card] = (layout >> FIELD_BITS * (rules.players + card) & FIELD_MASK) * RANKS
        if cards[card] == PILE * RANKS:
            cards[card] += rank % RANKS
            pile[rank] = card
            rank += 1


@inlined
def _list_options(
    rules: PackedRules, numbers: Ints, cards: Ints, held: int, spent: Ints, acts: Ints
) -> None:
    """Each live card can be thrown away, or played if it fits. One dead card stands for all."""
    option, per_colour, fitting = 0, rules.cards // rules.colours, 0
    for card in range(rules.cards):
        fitting = 0 if card % per_colour == 0 else fitting
        fitting = numbers[card] if cards[card] and not fitting else fitting
        if cards[card] // RANKS == MOVER:
            held -= 1
            spent[option], acts[option] = card, 1 << DISCARD | (numbers[card] != fitting) << MISPLAY
            option += 1
            if numbers[card] == fitting:
                spent[option] = card
                acts[option] = 1 << (FINISH_ROW if fitting == rules.numbers else PLAY)
                option += 1
    if held:
        spent[option], acts[option] = DEAD, 1 << DISCARD | 1 << MISPLAY


@inlined
def _remove(rules: PackedRules, numbers: Ints, cards: Ints, card: int, played: bool) -> None:
    """Playing a card kills its copies. Losing its last copy kills the cards above it."""
    per_colour, number = rules.cards // rules.colours, numbers[card]
    first, spare = card - card % per_colour, False
    cards[card] = GONE
    for other in range(first, first + per_colour):
        if numbers[other] == number:
            spare |= cards[other] != GONE
        if numbers[other] == number if played else numbers[other] > number and not spare:
            cards[other] = GONE


@inlined
def _pack(
    rules: PackedRules,
    numbers: Ints,
    cards: Ints,
    sizes: Ints,
    turn: int,
    codes: Ints,
    order: Ints,
) -> int:
    """Passes the turn that many seats on, then sorts the copies, and the colours into `order`."""
    players, per_colour, layout = rules.players, rules.cards // rules.colours, 0
    for colour in range(rules.colours):
        first, code = colour * per_colour, 0
        for card in range(first, first + per_colour):
            if cards[card] >= MOVER * RANKS:
                cards[card] += RANKS * (players * (cards[card] < (MOVER + turn) * RANKS) - turn)
            while (
                card > first
                and numbers[card - 1] == numbers[card]
                and cards[card - 1] > cards[card]
            ):
                cards[card - 1], cards[card] = cards[card], cards[card - 1]
                card -= 1
        for card in range(per_colour):
            code |= cards[first + card] // RANKS << FIELD_BITS * card
        place = colour
        while place and codes[place - 1] > code:
            codes[place], order[place] = codes[place - 1], order[place - 1]
            place -= 1
        codes[place], order[place] = code, colour
    for place in range(rules.colours):
        layout |= codes[place] << FIELD_BITS * (players + place * per_colour)
    for seat in range(players):
        layout |= sizes[seat] << FIELD_BITS * (seat - turn + players * (seat < turn))
    return layout


@inlined
def _old_ranks(rules: PackedRules, cards: Ints, order: Ints, undrawn: int) -> int:
    per_colour, ranks, shift = rules.cards // rules.colours, 0, 0
    for place in range(rules.colours):
        for card in range(order[place] * per_colour, (order[place] + 1) * per_colour):
            if cards[card] // RANKS == PILE:
                ranks |= cards[card] % RANKS << shift % WORD_BITS
                undrawn ^= 1 << cards[card] % RANKS
                shift += RANK_BITS
    while undrawn > 0:  # The dead cards, in any order.
        ranks |= lowest_bit(undrawn) << shift % WORD_BITS
        undrawn &= undrawn - 1
        shift += RANK_BITS
    return ranks
