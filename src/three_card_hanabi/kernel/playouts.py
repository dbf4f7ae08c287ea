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

Totals = tuple[int, int, int, int]
"""Moves, turns, the games that spent their last token, and those that lost their last life."""


def random_scores(rules: Rules, seed: int, games: range) -> tuple[list[int], Totals]:
    """How many games made each score, and the totals over them all."""
    counts, line = np.zeros(rules.max_score + 1, np.int64), np.zeros(longest_game(rules), np.int64)
    cards = pack_cards(rules.cards)
    totals = _play(pack_rules(rules), cards, seed, games.start, games.stop, counts, line)
    return counts.tolist(), totals


def random_games(rules: Rules, seed: int, games: range) -> Iterator[Game]:
    """The same games, whole."""
    counts, line = np.zeros(rules.max_score + 1, np.int64), np.zeros(longest_game(rules), np.int64)
    packed, cards = pack_rules(rules), pack_cards(rules.cards)
    for game in games:
        moves = _play(packed, cards, seed, game, game + 1, counts, line)[0]
        yield replayed(Game.deal(rules, deck_for(rules, seed, game)), line[:moves])


@compiled
def _play(
    rules: PackedRules, cards: Ints, seed: int, first: int, stop: int, counts: Ints, line: Ints
) -> Totals:
    """Adds each score to `counts`, and leaves the last game's moves in `line`."""
    deck, positions, moves = cards.copy(), np.zeros(1, POSITION), 0
    at, turns, out_of_tokens, out_of_lives = positions[0], 0, 0, 0
    for game in range(first, stop):
        rng, turn = shuffle(rng_for(seed, game), cards, deck), 0
        deal(rules, deck, at)
        fewest_tokens = at.clue_tokens
        while not at.over:
            legal = legal_moves(rules, at)
            rng, pick = below(rng, count_bits(legal))
            line[turn] = nth_bit(legal, pick)
            make_move(rules, deck, at, line[turn])
            turn += 1
            turns += not at.clued
            fewest_tokens = min(fewest_tokens, at.clue_tokens)
        counts[positions[0].score] += 1
        moves += turn
        out_of_tokens += fewest_tokens == 0 < rules.clue_tokens
        out_of_lives += at.lives == 0
    return moves, turns, out_of_tokens, out_of_lives
