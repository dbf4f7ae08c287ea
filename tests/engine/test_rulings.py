import numpy as np
import pytest

from tests.games import cards, played
from three_card_hanabi.engine import Clue, Colour, IllegalMove, MalformedMove, Outcome, Reason, Told

EASY = "R1 R4 | R2 B1 | R3 B2 | B3 B4 G1 G2 G3 G4"
DISCARDS = ["discard a"] * 6


def test_each_seat_takes_a_whole_hand_and_seat_1_starts():
    game = played("R2 B1 | G1 G2 | R1 B2")
    assert [game.hand(seat) for seat in (1, 2, 3)] == [*map(cards, ["R2 B1", "G1 G2", "R1 B2"])]
    assert (game.to_move, game.clue_tokens, game.lives, len(game.pile)) == (1, 4, 3, 6)


def test_a_drawn_card_is_the_newest():
    assert played("R2 B1 | G1 G2 | R1 B2 | G4", "discard a").hand(1) == cards("B1 G4")


def test_a_clue_marks_every_such_card_and_rules_out_the_rest():
    game = played("R2 B1 | G1 G2 | R1 B2", "clue 2 green", "clue 3 2")
    assert game.board.told(2) == (Told(2, Colour.GREEN), Told(3, Colour.GREEN))
    assert game.board.told(3) == (Told(4, is_not=(2,)), Told(5, number=2))
    assert game.clue_tokens == 2


def test_a_misplay_costs_a_life_and_returns_no_token():
    game = played("R2 B1 | G1 G2 | R1 B2", "clue 2 green", "play b")
    assert (game.lives, game.clue_tokens, game.discards) == (2, 3, cards("G2"))


def test_a_discard_returns_a_token_but_never_a_fifth():
    assert played(EASY, "clue 2 red", "discard a").clue_tokens == 4
    assert played(EASY, "discard a").clue_tokens == 4


@pytest.mark.parametrize(("rewarded", "tokens"), [(False, 3), (True, 4)])
def test_finishing_a_row_returns_a_token_only_by_house_rule(rewarded, tokens):
    moves = ["play a", "play a", "play a", "clue 2 1", "play a", "play a", "play a"]
    game = played(EASY, *moves, token_for_finished_row=rewarded)
    assert (game.board.row(Colour.RED), game.clue_tokens) == (4, tokens)


def test_after_the_last_draw_everyone_has_one_turn_and_a_clue_is_a_turn():
    game = played(EASY, *DISCARDS)
    assert (game.board.turns_left, game.to_move) == (3, 1)
    game = game.after("clue 2 green").after("clue 3 green")
    assert (game.outcome, game.to_move) == (None, 3)
    assert game.after("clue 2 green").outcome == Outcome(0, Reason.LAST_ROUND)


def test_if_the_deal_empties_the_pile_everyone_has_one_turn():
    assert not played("", *DISCARDS[:2], hand_size=4).outcome
    assert played("", *DISCARDS[:3], hand_size=4).outcome.reason is Reason.LAST_ROUND


@pytest.mark.parametrize(("zeroed", "score"), [(False, 1), (True, 0)])
def test_the_last_life_ends_the_game_at_once(zeroed, score):
    game = played("R1 R4 | B4 B3 | G4 G3", *["play a"] * 4, zero_on_last_life=zeroed)
    assert game.outcome == Outcome(score, Reason.NO_LIVES)
    assert game.view(game.to_move).legal_moves == []


def test_complete_rows_end_the_game():
    game = played("R1 | R2", "play a", "play a", players=2, colours=1, copies=[3, 3], hand_size=1)
    assert game.outcome == Outcome(2, Reason.ROWS_COMPLETE)


def test_playing_out_skips_an_empty_hand():
    rules = {"colours": 1, "copies": [1, 1, 1], "hand_size": 1, "ending": "play-out"}
    game = played("R1 | R2 | R3", "discard a", "clue 3 red", "discard a", **rules)
    assert (game.to_move, game.outcome) == (2, None)
    assert game.after("discard a").outcome.reason is Reason.HANDS_EMPTY


def test_an_empty_clue_may_be_allowed():
    game = played(EASY, "clue 2 green", empty_clues=True)
    assert [told.is_not for told in game.board.told(2)] == [(Colour.GREEN,)] * 2


@pytest.mark.parametrize(
    ("moves", "settings", "message"),
    [
        (["clue 2 green"], {}, "move 1: seat 2 holds no green card.*It holds red and blue"),
        (["play a", "clue 2 red"], {}, "move 2: seat 2 cannot give a clue to itself"),
        (["clue 4 red"], {}, "no seat 4"),
        (["clue 0 red"], {}, "no seat 0"),
        (["clue 2 teal"], {"empty_clues": True}, "no teal cards"),
        (["clue 2 5"], {}, "no number 5 cards"),
        (["play c"], {}, "no card in slot c. It can choose a or b"),
        (["clue 2 red", "clue 3 red"], {"clue_tokens": 1}, "move 2: there are no clue tokens"),
        (["discard a"], {"discard_at_full_tokens": False}, "no discard while"),
        (["play b", "play a"], {"lives": 1}, "move 2: the game is over"),
    ],
)
def test_an_illegal_move_gives_its_number_and_reason(moves, settings, message):
    with pytest.raises(IllegalMove, match=message):
        played(EASY, *moves, **settings)


@pytest.mark.parametrize("move", ["", "play", "play 1", "clue red 2", "clue 2 pink", 7, None, []])
def test_a_malformed_move_is_another_error(move):
    with pytest.raises(MalformedMove, match=r"move 2: .* is not a move") as refused:
        played(EASY, "play a", move)
    assert not isinstance(refused.value, IllegalMove)


def test_moves_are_read_in_any_case_and_spacing():
    assert played(EASY, " CLUE  2 Red", "Play A") == played(EASY, "clue 2 red", "play a")


def test_a_view_draws_every_card_but_its_own():
    game = played("R1 B2 | G1 G3 | B1 R4", "clue 2 green")
    for drawn in (repr, lambda it: it._repr_html_()):
        assert ("G3" in drawn(game), "G3" in drawn(game.view(2))) == (True, False)
        assert "R4" in drawn(game.view(2))


@pytest.mark.parametrize(("about", "real"), [("green", Colour.GREEN), (np.int64(3), 3)])
def test_a_clue_about_a_look_alike_is_kept_as_the_real_thing(about, real):
    game = played("R1 B2 | G1 G3 | B1 R4")
    clued = game.after(Clue(2, about))
    assert repr(clued.board) == repr(game.after(Clue(2, real)).board)
    assert type(clued.moves[0].about) is type(real)
