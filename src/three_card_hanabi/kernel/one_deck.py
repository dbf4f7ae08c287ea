"""The best score of one deal, when everyone knows every card.

A depth-first search asks "can this target be reached?", from the highest conceivable one down.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from three_card_hanabi.engine import Card, Game, Move, Rules
from three_card_hanabi.kernel.bits import count_bits, lowest_bit
from three_card_hanabi.kernel.compiling import Array, compiled, inlined
from three_card_hanabi.kernel.dice import dice_for, mixed, shuffle
from three_card_hanabi.kernel.packing import (
    BITS,
    MOST_SEATS,
    POSITION,
    PackedRules,
    longest_game,
    pack_cards,
    pack_move,
    pack_rules,
    replayed,
)
from three_card_hanabi.kernel.position import deal, fits, legal_moves, make_move

GAVE_UP = -1
MOST_POSITIONS = 20_000_000
MEMORY_BITS = 16
MOST_CHOICES = 13  # Playing or discarding each of six cards, and a clue.


class Desk(NamedTuple):
    """Everything that a search writes on, allocated once."""

    stack: Array
    choices: Array  # At each depth, the moves left to try, best last,
    left: Array  # and how many there are.
    line: Array
    copies: Array  # For each card, the bits of its places in the deck.
    arrivals: Array  # For each place in the deck, how many points wait for it to be drawn.
    key: Array
    seen: Array
    searches: Array  # One count. It is part of each key, so `seen` need never be cleared.

    @staticmethod
    def for_rules(rules: Rules) -> "Desk":
        depth, key = longest_game(rules) + 1, MOST_SEATS + 3
        shapes = [(depth, MOST_CHOICES), depth, depth, 64, BITS + 1, key, (2**MEMORY_BITS, key), 1]
        return Desk(np.zeros(depth, POSITION), *(np.zeros(shape, np.int64) for shape in shapes))


def best_game(start: Game) -> Game | None:
    """A fresh deal, played to its best score. None if the search grew too large."""
    desk = Desk.for_rules(start.rules)
    score, moves = _solve(pack_rules(start.rules), pack_cards(start.deck), desk, MOST_POSITIONS, 0)
    return None if score == GAVE_UP else replayed(start, desk.line[:moves])


class Searcher:
    """The best score still in reach, for many positions under one set of rules."""

    def __init__(self, rules: Rules, budget: int) -> None:
        self._rules, self._desk, self._budget = rules, Desk.for_rules(rules), budget

    def best_after(self, deck: Iterable[Card], moves: Sequence[Move]) -> int | None:
        """The moves must be legal with this deck. None if the search grew too large."""
        rules, desk = self._rules, self._desk
        desk.line[: len(moves)] = [pack_move(rules, move) for move in moves]
        score, _ = _solve(pack_rules(rules), pack_cards(deck), desk, self._budget, len(moves))
        return None if score == GAVE_UP else score


def best_scores(rules: Rules, seed: int, games: range) -> list[int] | None:
    """For each of the seeded deals. None if any search grew too large."""
    packed, cards, desk = pack_rules(rules), pack_cards(rules.cards), Desk.for_rules(rules)
    deck, scores = cards.copy(), []
    for game in games:
        shuffle(dice_for(seed, game), cards, deck)
        scores.append(_solve(packed, deck, desk, MOST_POSITIONS, 0)[0])
        if scores[-1] == GAVE_UP:
            return None
    return scores


@compiled
def _solve(rules: PackedRules, deck: Array, desk: Desk, budget: int, made: int) -> tuple[int, int]:
    """The best score after the first moves in `desk.line`, and the length of a line to it."""
    stack, left = desk.stack, desk.left
    desk.copies[:] = 0
    for place in range(rules.cards):
        desk.copies[deck[place]] |= 1 << place
    deal(rules, deck, stack[0])
    for turn in range(made):
        make_move(rules, deck, stack[0], desk.line[turn])
    if stack[0].over:
        return stack[0].score, 0
    ceiling, live = _prospects(rules, stack[0], desk)
    for target in range(ceiling, -1, -1):
        desk.searches[0] += 1
        depth, left[0] = 0, _list_choices(rules, deck, stack[0], live, desk, 0)
        while depth >= 0:
            if left[depth] == 0:
                depth -= 1
                continue
            budget -= 1
            if budget < 0:
                return GAVE_UP, 0
            left[depth] -= 1
            desk.line[depth] = desk.choices[depth, left[depth]] & 63
            stack[depth + 1] = stack[depth]
            at = stack[depth + 1]
            make_move(rules, deck, at, desk.line[depth])
            if at.over:
                if at.score >= target:
                    return target, depth + 1
                continue
            most, still_live = _prospects(rules, at, desk)
            if most >= target and _is_new(rules, at, still_live, desk):
                depth += 1
                left[depth] = _list_choices(rules, deck, at, still_live, desk, depth)
    return GAVE_UP, 0


@inlined
def _prospects(rules: PackedRules, at: Array, desk: Desk) -> tuple[int, int]:
    """A score that cannot be beaten from here, and the places of the cards that can still score."""
    in_play = ~(-1 << rules.cards) & -1 << at.drawn
    for seat in range(rules.players):
        in_play |= at.hands[seat]
    for place in range(at.drawn, rules.cards):
        desk.arrivals[place] = 0
    points = live = 0
    for colour in range(rules.colours):
        arrival = 0
        for number in range(lowest_bit(at.fitting >> 8 * colour), rules.numbers + 1):
            copies = desk.copies[colour * 8 + number] & in_play
            if copies == 0:
                break
            arrival = max(arrival, lowest_bit(copies))
            desk.arrivals[arrival] += 1
            live |= copies
            points += 1
    if rules.play_out:
        return at.score + points, live
    # Every play draws a card. So once a card is drawn, only so many plays can follow.
    most, later = min(points, at.turns_left, rules.cards - at.drawn + rules.players), 0
    for place in range(rules.cards - 1, at.drawn - 1, -1):
        later += desk.arrivals[place]
        most = min(most, points - later + rules.cards - 1 - place + rules.players)
    return at.score + most, live


@inlined
def _is_new(rules: PackedRules, at: Array, live: int, desk: Desk) -> bool:
    """Remembers the position. One dead card is as good as another. It may forget, but not err."""
    key, counts = desk.key, min(at.turns_left, rules.players + 1)
    for seat in range(rules.players):
        key[seat] = at.hands[seat] & live
        counts = counts << 3 | count_bits(at.hands[seat])
    for count in (at.score, at.clue_tokens, at.lives, at.drawn, at.to_move):
        counts = counts << 6 | count
    key[-3], key[-2], key[-1] = live, counts, desk.searches[0]
    place = 0
    for word in range(len(key) - 1):
        place = mixed(place ^ key[word])
    place &= 2**MEMORY_BITS - 1
    new = False
    for word in range(len(key)):
        new |= desk.seen[place, word] != key[word]
        desk.seen[place, word] = key[word]
    return new


@inlined
def _list_choices(
    rules: PackedRules, deck: Array, at: Array, live: int, desk: Desk, depth: int
) -> int:
    """Lists the moves that differ in effect, each as `promise * 64 + move`. Returns how many."""
    legal, hand, count, dead_listed = legal_moves(rules, at), at.hands[at.to_move], 0, False
    clues = legal >> 2 * rules.hand_size
    if clues:  # With every card known, any clue is just a pass.
        count = _insert(desk, depth, count, 20, 2 * rules.hand_size + lowest_bit(clues))
    for slot in range(count_bits(hand)):
        place = lowest_bit(hand)
        hand &= hand - 1
        card, dead = deck[place], not live >> place & 1
        if dead and dead_listed:
            continue
        dead_listed |= dead
        if fits(at, card):
            count = _insert(desk, depth, count, 40 - (card & 7), slot)
        elif not rules.discard_at_full_tokens:  # Otherwise a discard is better in every way.
            count = _insert(desk, depth, count, 0, slot)
        if legal >> rules.hand_size + slot & 1:
            spare = count_bits(desk.copies[card] & live) > 1
            promise = 30 if dead else 8 * spare + (card & 7)
            count = _insert(desk, depth, count, promise, rules.hand_size + slot)
    return count


@inlined
def _insert(desk: Desk, depth: int, count: int, promise: int, move: int) -> int:
    choice, place = promise * 64 + move, count
    while place and desk.choices[depth, place - 1] > choice:
        desk.choices[depth, place] = desk.choices[depth, place - 1]
        place -= 1
    desk.choices[depth, place] = choice
    return count + 1
