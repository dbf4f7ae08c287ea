"""The kernel's rules are the engine's, move for move."""

import numba
import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games import any_rules, whole_games
from three_card_hanabi.engine import Rules
from three_card_hanabi.kernel import playouts, position
from three_card_hanabi.kernel.packing import (
    POSITION,
    fits_kernel,
    pack_cards,
    pack_move,
    pack_rules,
    unpack_move,
)
from three_card_hanabi.kernel.seeding import deck_for

deal = numba.njit(position.deal)
legal_moves = numba.njit(position.legal_moves)
make_move = numba.njit(position.make_move)


@settings(max_examples=300)
@given(whole_games())
def test_every_position_and_every_legal_move_agree(games):
    assume(fits_kernel(games[0].rules))
    rules, deck, at = (
        pack_rules(games[0].rules),
        pack_cards(games[0].deck),
        np.zeros(1, POSITION)[0],
    )
    deal(rules, deck, at)
    for game in games:
        counts = (game.score, game.clue_tokens, game.lives, bool(game.outcome))
        assert (at["score"], at["clue_tokens"], at["lives"], at["over"]) == counts
        hands = [sum(1 << told.id for told in hand) for hand in game.board.hands]
        assert at["hands"][: rules.players].tolist() == hands
        if not game.outcome:
            bits = legal_moves(rules, at)
            legal = {unpack_move(game, bit): bit for bit in range(63) if bits >> bit & 1}
            assert at["to_move"] + 1 == game.to_move
            assert legal.keys() == set(game.view(game.to_move).legal_moves)
            assert all(pack_move(game.rules, move) == bit for move, bit in legal.items())
            make_move(rules, deck, at, legal[games[-1].moves[game.turn]])


@given(any_rules(), st.integers(0, 2**63 - 1))
def test_playouts_use_the_deals_that_python_bots_get_and_compile_once(rules, seed):
    assume(fits_kernel(rules))
    games = list(playouts.random_games(rules, seed, range(5, 10)))
    counts, (moves, *_) = playouts.random_scores(rules, seed, range(5, 10))
    assert all(game.outcome for game in games)
    assert moves == sum(game.turn for game in games)
    assert counts == [sum(g.score == score for g in games) for score in range(rules.max_score + 1)]
    assert len(playouts._play.signatures) == 1


def test_random_play_averages_the_known_figure():
    counts, _ = playouts.random_scores(Rules(), 0, range(2_000_000))
    assert abs(np.average(range(10), weights=counts) - 0.923) < 0.003


def test_every_order_of_a_deck_is_as_likely():
    rules = Rules(colours=1, players=2)
    _, counts = np.unique([str(deck_for(rules, 0, n)) for n in range(24_000)], return_counts=True)
    assert len(counts) == 24
    assert ((counts - 1000) ** 2 / 1000).sum() < 49.7  # Chi-squared's 99.9th percentile.
