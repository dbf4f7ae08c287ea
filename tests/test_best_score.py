"""The plain search for a deal's best score, held to the kernel's."""

import random

from hypothesis import given, settings

from tests.games import any_rules, whole_games
from three_card_hanabi.analysis import best_score as plain
from three_card_hanabi.engine import Game, Rules, read_rules
from three_card_hanabi.kernel.one_deck import MOST_POSITIONS, Searcher


def test_it_agrees_with_the_kernel_on_the_usual_deals():
    rules, rng = Rules(), random.Random(0)
    kernel = Searcher(rules, MOST_POSITIONS)
    for _ in range(150):
        deck = tuple(rng.sample(rules.cards, len(rules.cards)))
        assert plain.best_score(rules, deck) == kernel.best_after(deck, [])


@settings(max_examples=60)
@given(whole_games(any_rules(most_cards=12)))
def test_it_agrees_with_the_kernel_after_every_move_under_any_rules(games):
    search, kernel = plain.BestScoreSearch(), Searcher(games[0].rules, MOST_POSITIONS)
    for game in games:
        assert search.best_from(game) == kernel.best_after(game.deck, game.moves)


def test_it_gives_no_figure_for_a_large_deck_or_a_long_search(monkeypatch):
    classic = read_rules({}, "classic")
    assert plain.best_score(classic, classic.cards) is None
    monkeypatch.setattr(plain, "MOST_POSITIONS", 5)
    assert plain.BestScoreSearch().best_from(Game.deal(Rules(), Rules().cards)) is None
