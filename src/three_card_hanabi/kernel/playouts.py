"""Whole games of random legal moves."""

from collections.abc import Iterator

import numpy as np

from three_card_hanabi.engine import Game, Rules
from three_card_hanabi.kernel.bits import count_bits, nth_bit
from three_card_hanabi.kernel.compiling import Ints, compiled
from three_card_hanabi.kernel.packing import (
    POSITION,
    PackedRules,
    longest_game,
    pack_cards,
    pack_rules,
    replayed,
)
from three_card_hanabi.kernel.position import deal, legal_moves, make_move
from three_card_hanabi.kernel.seeding import below, deck_for, rng_for, shuffle


def random_scores(rules: Rules, seed: int, games: range) -> tuple[list[int], int]:
    """How many games made each score, and how many moves they took in all."""
    counts, line = np.zeros(rules.max_score + 1, np.int64), np.zeros(longest_game(rules), np.int64)
    cards = pack_cards(rules.cards)
    moves = _play(pack_rules(rules), cards, seed, games.start, games.stop, counts, line)
    return counts.tolist(), moves


def random_games(rules: Rules, seed: int, games: range) -> Iterator[Game]:
    """The same games, whole."""
    counts, line = np.zeros(rules.max_score + 1, np.int64), np.zeros(longest_game(rules), np.int64)
    packed, cards = pack_rules(rules), pack_cards(rules.cards)
    for game in games:
        moves = _play(packed, cards, seed, game, game + 1, counts, line)
        yield replayed(Game.deal(rules, deck_for(rules, seed, game)), line[:moves])


@compiled
def _play(
    rules: PackedRules, cards: Ints, seed: int, first: int, stop: int, counts: Ints, line: Ints
) -> int:
    """Adds each score to `counts`, and leaves the last game's moves in `line`."""
    deck, positions, moves = cards.copy(), np.zeros(1, POSITION), 0
    at = positions[0]
    for game in range(first, stop):
        rng, turn = shuffle(rng_for(seed, game), cards, deck), 0
        deal(rules, deck, at)
        while not at.over:
            legal = legal_moves(rules, at)
            rng, pick = below(rng, count_bits(legal))
            line[turn] = nth_bit(legal, pick)
            make_move(rules, deck, at, line[turn])
            turn += 1
        counts[positions[0].score] += 1
        moves += turn
    return moves
