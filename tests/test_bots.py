import pytest
from hypothesis import given, settings

from tests.games import played, whole_games
from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine import Rules
from three_card_hanabi.lab.simulate import Simulation


def mean_score(bot, games):
    return Simulation(Rules(), bot, seed=2).play(range(games)).figure().mean


def simple_move(game):
    return str(SimpleBot().choose(game.view(game.to_move)).move)


def test_simple_averages_at_least_5_6():
    assert mean_score("simple", 3000) >= 5.6


def test_simple_reads_a_clue_as_play_this():
    assert simple_move(played("R4 B4 | G1 B3 | R3 G3", "clue 2 green")) == "play a"


def test_simple_counts_cards_and_spares_one_that_cannot_fit():
    # It sees green 1 in seat 3's hand, so its own green card is not that.
    assert simple_move(played("R4 B4 | G3 B3 | R3 G1", "clue 2 green")) == "clue 3 green"


@pytest.mark.parametrize("name", HONEST_BOTS)
@settings(max_examples=40)
@given(games=whole_games())
def test_a_bot_moves_legally_under_any_rules_beside_any_teammates(name, games):
    for game in games[:-1]:
        view = game.view(game.to_move)
        choice = HONEST_BOTS[name]().choose(view)
        assert choice.move in view.legal_moves
        assert choice.why
