"""The four settings about talking."""

import pytest

from tests.games import played
from three_card_hanabi.engine import BadRules, IllegalMove, Reason, Rules, Told, read_rules

DEAL = "R1 B1 | G1 G2 | R2 B2"


def legal(game):
    return [str(move) for move in game.view(game.to_move).legal_moves]


def test_only_what_may_be_named_is_offered():
    assert legal(played(DEAL, clue_about="number"))[4:] == ["clue 2 1", "clue 2 2", "clue 3 2"]


def test_pointing_at_one_card_says_nothing_of_the_others():
    game = played(DEAL, "clue 2 green b", clue_marks="one")
    assert game.view(2).own == (Told(2), Told(3, "green"))


@pytest.mark.parametrize(
    ("own_cards", "known"),
    [
        ("hidden", [(None, None), (None, None)]),
        ("colours", [("blue", None), ("red", None)]),
        ("numbers", [(None, 1), (None, 3)]),
        ("open", [("blue", 1), ("red", 3)]),
    ],
)
def test_a_player_sees_that_much_of_a_card_that_is_dealt_or_drawn(own_cards, known):
    own = played(f"{DEAL} | R3", "play a", own_cards=own_cards).view(1).own
    assert [(told.colour, told.number) for told in own] == known


def test_a_clue_and_a_play_are_one_turn_of_the_last_round():
    rules = {"actions": "clue-then-play", "colours": 2, "copies": [1, 1, 1]}
    game = played("R1 B1 | R2 B2 | R3 B3", "clue 2 red", **rules)
    assert (game.to_move, game.board.turns_left, game.clue_tokens) == (1, 3, 0)
    assert legal(game) == ["play a", "play b"]
    for move in ("play a", "clue 3 red", "play a", "clue 1 1", "play a"):
        game = game.after(move)
    assert (game.outcome.score, game.outcome.reason) == (3, Reason.LAST_ROUND)


def test_with_no_card_to_clue_a_turn_is_only_a_play():
    rules = {"players": 2, "colours": 1, "hand_size": 1, "copies": [1, 1], "empty_clues": True}
    game = played("R1 | R2", "clue 2 1", "play a", actions="clue-then-play", **rules)
    assert legal(game) == ["play a"]


@pytest.mark.parametrize(
    ("settings", "moves", "reason"),
    [
        ({"clue_about": "colour"}, ["clue 2 1"], "may name only a colour"),
        ({}, ["clue 2 green a"], 'leave out the slot: "clue 2 green"'),
        ({"clue_marks": "one"}, ["clue 2 2"], 'as in "clue 2 2 b"'),
        ({"clue_marks": "one"}, ["clue 2 2 a"], "in slot a is green 1"),
        ({"clue_marks": "one"}, ["clue 2 2 c"], "no card in slot c"),
        ({"clue_marks": "one"}, ["clue 2 red a"], "holds no red card"),
        ({"actions": "clue-then-play"}, ["play a"], "give a clue first"),
        ({"actions": "clue-then-play"}, ["clue 2 1", "clue 3 2"], "must play a card"),
        ({"actions": "clue-then-play"}, ["clue 2 1", "discard a"], "have no discards"),
    ],
)
def test_a_refusal_gives_the_rule(settings, moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        played(DEAL, *moves, **settings)


def test_a_clue_cannot_point_at_one_card_and_at_none():
    with pytest.raises(BadRules, match=r"clue_marks=one.*empty_clues=true"):
        Rules(clue_marks="one", empty_clues=True)


def test_settings_about_tokens_are_no_change_where_there_are_none():
    rules = read_rules({"clue_tokens": 2}, "Hint, then play")
    assert rules.changes() == {"actions": "clue-then-play"}
