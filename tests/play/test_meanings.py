"""What a bot's clue is said to mean."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_rules, hidden_cards_swapped, played, whole_games
from three_card_hanabi.play.meanings import meanings

DEAL = "R1 B4 | R2 G1 | B1 G3"


def said(game, seat, givers=(1, 2, 3)):
    return {turn: str(it) for turn, it in meanings(game.view(seat), givers).items()}


def test_a_call_names_its_card_and_news_says_that_it_is_none():
    assert said(played(DEAL, "clue 2 1"), 2) == {0: "It means “play card B”."}
    assert said(played(DEAL, "clue 2 red"), 2) == {0: "It is just news, not a call to play."}


def test_it_is_told_only_to_the_receiver_of_a_bots_clue_while_the_hand_is_the_same():
    game = played(DEAL, "clue 2 1")
    assert said(game, 3) == said(game, 2, givers=[3]) == said(game.after("play a"), 2) == {}


def test_news_becomes_a_call_when_the_rows_grow():
    game = played("B4 G4 | R1 G1 | R2 G3", "clue 3 2")
    assert said(game, 3)[0].startswith("So far it is just news")
    assert "play card A" in said(game.after("play a"), 3)[0]


@settings(max_examples=30)
@given(whole_games(any_rules(most_cards=20)), st.data(), st.randoms(use_true_random=True))
def test_it_betrays_no_hidden_card(games, data, rng):
    game = data.draw(st.sampled_from(games))
    for seat in game.rules.seats:
        assert said(game, seat) == said(hidden_cards_swapped(game, seat, rng), seat)
