import json
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games import DECK, any_rules, played, whole_games
from tests.kernel import brute_force
from three_card_hanabi.analysis.deductions import possible_hands, why_not_card
from three_card_hanabi.analysis.questions import moments
from three_card_hanabi.analysis.review import review
from three_card_hanabi.engine import Card, Game, Record, read_rules

NAMES = ("One", "Two", "Three")


def reviewed(top, *moves, **settings):
    return review(Record(played(top, *moves, **settings), NAMES))


@settings(max_examples=25)
@given(whole_games(any_rules(most_cards=6).filter(lambda rules: rules.clue_tokens < 4)))
def test_the_best_score_in_reach_is_exact_after_every_move(games):
    memory = {}
    best = tuple(brute_force.best_expected([game], memory) for game in games)
    assert review(Record(games[-1])).in_reach == best


def test_a_blind_play_when_a_clue_was_wanted_is_a_mistake():
    (fall,) = reviewed("R2 B2 | R1 G2 | B1 G1 | R3 B3 G3 R4 B4 G4", "play a").falls
    assert (fall.turn, fall.verdict) == (0, "mistake")
    assert "that card fitted in 0 of 56 possible hands" in str(fall.text)
    assert "a clue looked better" in str(fall.text)


def test_playing_what_a_clue_pointed_to_is_not_blamed_on_the_player():
    found = reviewed("R1 B1 | G2 B2 | R2 R3 | G1 G3 B3 G4 R4 B4", "clue 2 green", "play a")
    assert found.falls[-1].verdict == "crossed"
    assert "fitted in 4 of 16 possible hands" in str(found.falls[-1].text)


def test_a_clue_that_costs_a_point_is_put_down_to_silence():
    # After the sixth play, every turn is needed for another.
    found = reviewed("R1 B1 | R2 B2 | R3 B3 | G1 G2 G3 R4 B4 G4", *["play a"] * 6, "clue 2 green")
    assert {fall.verdict for fall in found.falls} == {"silence"}


def test_a_fair_guess_that_fails_is_bad_luck():
    deck = "R4 B4 | G4 R3 | B3 G3 | R2 B2 G2 R1 B1 G1"
    found = reviewed(deck, *["discard a"] * 8, "play a", clue_tokens=0)
    assert (found.falls[-1].turn, found.falls[-1].verdict) == (8, "luck")
    assert "fitted in 1 of 2 possible hands" in str(found.falls[-1].text)


def test_rules_too_large_to_solve_get_no_figure_and_say_why():
    rules = read_rules({"colours": 6, "copies": [3] * 5})
    found = review(Record(Game.deal(rules, rules.cards).stop()))
    assert (found.best_score, "too large to solve" in str(found.summary)) == (None, True)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (
            played("R1", "play a").stop(forfeit=True),
            "You scored 0. The game was given up, which scores 0. The rows had reached 1.",
        ),
        (played("R1", "play a").stop(), "You scored 1. The game was stopped early."),
        (played("R1", "play a", "play a", lives=1), "You scored 1. The last life was lost."),
        (
            played("R1", "play a", "play a", lives=1, zero_on_last_life=True),
            "You scored 0. The last life was lost. Under these rules, that makes the score 0. "
            "The rows had reached 1.",
        ),
    ],
    ids=["forfeited", "stopped", "no lives", "zeroed"],
)
def test_a_game_that_was_cut_short_says_why(game, said):
    assert str(review(Record(game)).summary).startswith(f"{said} With every card known")


@pytest.mark.parametrize(
    ("move", "said"), [("discard a", "in the only possible hand."), ("play a", "no possible hand.")]
)
def test_one_possible_hand_is_not_hands(move, said):
    deck = "R1 | R2" if move == "discard a" else "R2 | R1"
    game = played(deck, move, players=2, colours=1, copies=(1, 1), hand_size=1, ending="play-out")
    assert said in str(review(Record(game)).falls[0].text)


def test_each_question_gets_its_moments():
    moves = ["clue 2 1", "play a", "clue 1 red", "play a", "play a", "play b"]
    game = played("R3 B4 | R1 B1 | G1 G3", *moves, clue_tokens=2)
    hard, clicked, silent = ([str(it.text) for it in some] for some in moments(Record(game, NAMES)))
    assert hard[0].startswith("Move 4: One had no token left, and could see that Two's blue 1")
    assert hard[1].startswith("Move 3: Three pointed One to a card. It was red 3")
    assert clicked == ["Move 1: One's clue to Two led to two plays, red 1 and blue 1."]
    assert silent[0].startswith("Move 4: One lost the last red 3")


def test_replay_reviews(hanabi, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps({"deck": DECK, "moves": ["discard a"] * 9}))
    assert json.loads(hanabi("replay", "--review", "--json", "game.json").stdout)["best_score"] == 9
    assert (
        "You scored 0. With every card known, this deal allowed 9."
        in hanabi("replay", "--review", "game.json").stdout
    )


@given(whole_games(any_rules(most_cards=12)), st.data())
def test_the_aid_allows_exactly_the_cards_of_some_possible_hand(games, data):
    game = data.draw(st.sampled_from(games))
    view = game.view(data.draw(st.sampled_from(game.rules.seats)))
    hands = list(islice(possible_hands(view), 5001))
    assume(len(hands) <= 5000)
    for slot in range(len(view.own)):
        allowed = {
            card for card in game.rules.cards if not why_not_card(view, slot, card, "123456")
        }
        assert allowed == {hand[slot] for hand in hands}


@pytest.mark.parametrize(
    ("slot", "card", "reason"),
    [
        (0, "B1", "You were told that it is green."),
        (1, "G4", "A clue about green did not mark it."),
        (0, "G3", "In sight: Three holds it."),
    ],
)
def test_the_aid_explains_itself(slot, card, reason):
    view = played("R1 B1 | G2 B2 | R2 G3", "clue 2 green").view(2)
    assert str(why_not_card(view, slot, Card.parse(card), NAMES)) == reason
