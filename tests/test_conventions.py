"""What a clue means to someone who follows the page's conventions to the letter."""

from benchmarks.manners import called_slot
from tests.games import played
from three_card_hanabi.bots.conventions import calls


def reading(top, *moves, seat=2, **settings):
    game = played(top, *moves, **settings)
    return called_slot(game.positions()[-2].view(seat), game.board.history[-1])


def test_a_clue_calls_for_the_newest_marked_card_that_could_fit():
    assert reading("R4 B4 | G1 G3 | R3 B3", "clue 2 green") == 1
    assert reading("R4 B4 | G1 G3 | R3 B3", "clue 2 3", "clue 1 4", "clue 2 green") == 0


def test_a_clue_is_just_news_if_its_receiver_can_see_what_would_fit():
    assert reading("R4 B4 | G2 B3 | R3 G1", "clue 2 green") is None
    assert reading("R4 G1 | G2 B3 | R3 B4", "clue 2 green") is None
    # The giver cannot see that they hold it.
    assert reading("R4 G1 | G2 B3 | R3 B4", "clue 2 green", seat=1) == 0


def test_news_becomes_a_call_when_a_player_in_between_plays_the_card_before():
    deal = "R4 B4 | G1 B3 | G2 R3"
    assert calls(played(deal, "clue 3 green", "discard b").view(3)) == set()
    assert calls(played(deal, "clue 3 green", "play a").view(3)) == {4}


def test_old_news_never_becomes_a_call():
    game = played("G1 B4 | G2 B3 | R4 R3", "clue 2 green", "clue 3 4", "clue 2 3", "play a")
    assert calls(game.view(2)) == set()


def test_a_call_that_is_put_off_stands_until_it_is_answered_or_overtaken():
    deal, put_off = "R2 B2 | G1 G1 | G1 R1", ["clue 2 green", "clue 1 2"]
    assert calls(played(deal, *put_off, "discard b", copies=[3, 1]).view(2)) == {3}
    assert calls(played(deal, *put_off, "play a", copies=[3, 1]).view(2)) == set()
    # It may have been a second green 1, or a 1 that still fits.
    put_off = ["clue 2 1", "clue 1 2", "play a"]
    assert calls(played("R2 B2 | B1 G1 | G1 G2", *put_off, copies=[3, 1]).view(2)) == set()
    assert calls(played(deal, "clue 2 green", "play b", copies=[3, 1]).view(2)) == set()
