"""The best score of one deal, when everyone knows every card.

A depth-first search asks "can this target be reached?", from the highest conceivable one down.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from three_card_hanabi.engine import Card, Game, Move, Rules
from three_card_hanabi.kernel.bits import count_bits, lowest_bit
from three_card_hanabi.kernel.compiling import Ints, compiled, inlined
from three_card_hanabi.kernel.packing import (
    A_COLOUR,
    BITS,
    MOST_SEATS,
    NUMBER_MASK,
    POSITION,
    PackedRules,
    Position,
    longest_game,
    pack_cards,
    pack_move,
    pack_rules,
    replayed,
)
from three_card_hanabi.kernel.position import deal, fits, legal_moves, make_move
from three_card_hanabi.kernel.seeding import mixed, rng_for, shuffle

GAVE_UP = -1
MOST_POSITIONS = 20_000_000
MEMORY_BITS = 16
MOST_CHOICES = 13  # Playing or discarding each of six cards, and a clue.
MOVE_BITS = 6
MOVE_MASK = (1 << MOVE_BITS) - 1
# How promising each kind of move is. The most promising is tried first.
PLAY, DISCARD_DEAD, CLUE, DISCARD_SPARE, DISCARD_LAST_COPY, MISPLAY = 40, 30, 20, 8, 0, 0


class Workspace(NamedTuple):
    """Everything that a search writes on, allocated once."""

    stack: NDArray[np.void]  # Of positions.
    choices: Ints  # At each depth, the moves left to try, best last,
    left: Ints  # and how many there are.
    line: Ints
    copies: Ints  # For each card, the bits of its places in the deck.
    arrivals: Ints  # For each place in the deck, how many points wait for it to be drawn.
    key: Ints
    seen: Ints
    searches: Ints  # One count. It is part of each key, so `seen` need never be cleared.

    @staticmethod
    def for_rules(rules: Rules) -> "Workspace":
        depth, key = longest_game(rules) + 1, MOST_SEATS + 3
        return Workspace(
            stack=np.zeros(depth, POSITION),
            choices=np.zeros((depth, MOST_CHOICES), np.int64),
            left=np.zeros(depth, np.int64),
            line=np.zeros(depth, np.int64),
            copies=np.zeros(rules.colours * A_COLOUR, np.int64),
            arrivals=np.zeros(BITS + 1, np.int64),
            key=np.zeros(key, np.int64),
            seen=np.zeros((2**MEMORY_BITS, key), np.int64),
            searches=np.zeros(1, np.int64),
        )


def best_game(start: Game) -> Game | None:
    """A fresh deal, played to its best score. None if the search grew too large."""
    work = Workspace.for_rules(start.rules)
    score, moves = _solve(pack_rules(start.rules), pack_cards(start.deck), work, MOST_POSITIONS, 0)
    return None if score == GAVE_UP else replayed(start, work.line[:moves])


class Searcher:
    """The best score still in reach, for many positions under one set of rules."""

    def __init__(self, rules: Rules, budget: int) -> None:
        self._rules, self._work, self._budget = rules, Workspace.for_rules(rules), budget

    def best_after(self, deck: Iterable[Card], moves: Sequence[Move]) -> int | None:
        """The moves must be legal with this deck. None if the search grew too large."""
        rules, work = self._rules, self._work
        work.line[: len(moves)] = [pack_move(rules, move) for move in moves]
        score, _ = _solve(pack_rules(rules), pack_cards(deck), work, self._budget, len(moves))
        return None if score == GAVE_UP else score


def best_scores(rules: Rules, seed: int, games: range) -> list[int] | None:
    """For each of the seeded deals. None if any search grew too large."""
    packed, cards, work = pack_rules(rules), pack_cards(rules.cards), Workspace.for_rules(rules)
    deck, scores = cards.copy(), []
    for game in games:
        shuffle(rng_for(seed, game), cards, deck)
        scores.append(_solve(packed, deck, work, MOST_POSITIONS, 0)[0])
        if scores[-1] == GAVE_UP:
            return None
    return scores


@compiled
def _solve(
    rules: PackedRules, deck: Ints, work: Workspace, budget: int, made: int
) -> tuple[int, int]:
    """The best score after the first moves in `work.line`, and the length of a line to it."""
    stack, left = work.stack, work.left
    work.copies[:] = 0
    for place in range(rules.cards):
        work.copies[deck[place]] |= 1 << place
    deal(rules, deck, stack[0])
    for turn in range(made):
        make_move(rules, deck, stack[0], work.line[turn])
    if stack[0].over:
        return stack[0].score, 0
    ceiling, live = _prospects(rules, stack[0], work)
    for target in range(ceiling, -1, -1):
        work.searches[0] += 1
        depth, left[0] = 0, _list_choices(rules, deck, stack[0], live, work, 0)
        while depth >= 0:
            if left[depth] == 0:
                depth -= 1
                continue
            budget -= 1
            if budget < 0:
                return GAVE_UP, 0
            left[depth] -= 1
            work.line[depth] = work.choices[depth, left[depth]] & MOVE_MASK
            stack[depth + 1] = stack[depth]
            at = stack[depth + 1]
            make_move(rules, deck, at, work.line[depth])
            if at.over:
                if at.score >= target:
                    return target, depth + 1
                continue
            most, still_live = _prospects(rules, at, work)
            if most >= target and _is_new(rules, at, still_live, work):
                depth += 1
                left[depth] = _list_choices(rules, deck, at, still_live, work, depth)
    return GAVE_UP, 0


@inlined
def _prospects(rules: PackedRules, at: Position, work: Workspace) -> tuple[int, int]:
    """A score that cannot be beaten from here, and the places of the cards that can still score."""
    in_play = ~(-1 << rules.cards) & -1 << at.drawn
    for seat in range(rules.players):
        in_play |= at.hands[seat]
    for place in range(at.drawn, rules.cards):
        work.arrivals[place] = 0
    points = live = 0
    for colour in range(rules.colours):
        arrival = 0
        for number in range(lowest_bit(at.fitting >> A_COLOUR * colour), rules.numbers + 1):
            copies = work.copies[colour * A_COLOUR + number] & in_play
            if copies == 0:
                break
            arrival = max(arrival, lowest_bit(copies))
            work.arrivals[arrival] += 1
            live |= copies
            points += 1
    if rules.play_out:
        return at.score + points, live
    # Every play draws a card. So once a card is drawn, only so many plays can follow.
    most, later = min(points, at.turns_left, rules.cards - at.drawn + rules.players), 0
    for place in range(rules.cards - 1, at.drawn - 1, -1):
        later += work.arrivals[place]
        most = min(most, points - later + rules.cards - 1 - place + rules.players)
    return at.score + most, live


@inlined
def _is_new(rules: PackedRules, at: Position, live: int, work: Workspace) -> bool:
    """Remembers the position. One dead card is as good as another. It may forget, but not err."""
    key, counts = work.key, min(at.turns_left, rules.players + 1)
    for seat in range(rules.players):
        key[seat] = at.hands[seat] & live
        counts = counts << 3 | count_bits(at.hands[seat])
    for count in (at.score, at.clue_tokens, at.lives, at.drawn, at.to_move, at.clued):
        counts = counts << 6 | count
    key[-3], key[-2], key[-1] = live, counts, work.searches[0]
    place = 0
    for word in range(len(key) - 1):
        place = mixed(place ^ key[word])
    place &= 2**MEMORY_BITS - 1
    new = False
    for word in range(len(key)):
        new |= work.seen[place, word] != key[word]
        work.seen[place, word] = key[word]
    return new


@inlined
def _list_choices(
    rules: PackedRules, deck: Ints, at: Position, live: int, work: Workspace, depth: int
) -> int:
    """Lists the moves that differ in effect, each with its promise. Returns how many."""
    legal, hand, count, dead_listed = legal_moves(rules, at), at.hands[at.to_move], 0, False
    clues = legal >> 2 * rules.hand_size
    if clues:  # With every card known, any clue is just a pass.
        count = _insert(work, depth, count, CLUE, 2 * rules.hand_size + lowest_bit(clues))
    if not legal & 1:  # The clue must come first.
        return count
    for slot in range(count_bits(hand)):
        place = lowest_bit(hand)
        hand &= hand - 1
        card, dead = deck[place], not live >> place & 1
        if dead and dead_listed:
            continue
        dead_listed |= dead
        if fits(at, card):
            count = _insert(work, depth, count, PLAY - (card & NUMBER_MASK), slot)
        elif not rules.discard_at_full_tokens:  # Otherwise a discard is better in every way.
            count = _insert(work, depth, count, MISPLAY, slot)
        if legal >> rules.hand_size + slot & 1:
            spare = count_bits(work.copies[card] & live) > 1
            promise = (DISCARD_SPARE if spare else DISCARD_LAST_COPY) + (card & NUMBER_MASK)
            if dead:
                promise = DISCARD_DEAD
            count = _insert(work, depth, count, promise, rules.hand_size + slot)
    return count


@inlined
def _insert(work: Workspace, depth: int, count: int, promise: int, move: int) -> int:
    choice, place = promise << MOVE_BITS | move, count
    while place and work.choices[depth, place - 1] > choice:
        work.choices[depth, place] = work.choices[depth, place - 1]
        place -= 1
    work.choices[depth, place] = choice
    return count + 1
