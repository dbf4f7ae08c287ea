"""What a bot's clue is said to mean."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import any_rules, hidden_cards_swapped, played, whole_games
from three_card_hanabi import Rules
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.room.presence import Presence
from three_card_hanabi.play.table.facts import BOT_FAILED
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.play.views.meanings import meanings
from three_card_hanabi.play.views.table_view import Views
from three_card_hanabi.text import english

DEAL = "R1 B4 | R2 G1 | B1 G3"


def said(game, seat, givers=(1, 2, 3)):
    moved_by = ["partner" if turn.seat in givers else None for turn in game.board.history]
    return {turn: str(it) for turn, it in meanings(game.view(seat), moved_by).items()}


def explained(table):
    """The turns whose meaning seat 3 is told."""
    seen = Views(table, Presence(Pace()).roll(table, ()), english(), None).seen_from(3)
    return [number for number, turn in enumerate(seen["history"]) if "means" in turn]


def with_first_seat(seated):
    table = seated(Table("123456", Variant(), Rules().read_deck(played(DEAL).deck)))
    return table.with_person("Two", "two").with_person("Three", "three")


def test_a_call_names_its_card_and_news_says_that_it_is_none():
    assert said(played(DEAL, "clue 2 1"), 2) == {0: "It means “play card B”."}
    assert said(played(DEAL, "clue 2 red"), 2) == {0: "It is just news, not a call to play."}


def test_it_is_told_only_to_the_receiver_of_a_bots_clue_while_the_hand_is_the_same():
    game = played(DEAL, "clue 2 1")
    assert said(game, 3) == said(game, 2, givers=[3]) == said(game.after("play a"), 2) == {}


def test_it_follows_who_gave_the_clue_and_not_who_has_the_seat_now():
    remote = with_first_seat(lambda it: it.with_remote_bot("mine:Bot", "", "one"))
    person = with_first_seat(lambda it: it.with_person("One", "one"))
    for table in (remote, person):
        own = table.after_move(1, 0, "clue 3 1")
        assert explained(own) == explained(own.with_stand_in(1, "partner")) == []
        stood_in = table.with_stand_in(1, "partner").after_move(1, 0, "clue 3 1", "Why not?")
        assert explained(stood_in) == explained(stood_in.with_stand_in(1, None)) == [0]
    swapped = remote.after_move(1, 0, "clue 3 1").with_remote_bot("partner", "", "one")
    assert explained(swapped) == []


def test_a_latecomer_leaves_a_bots_meaning_and_a_clue_that_it_did_not_choose_has_none():
    table = with_first_seat(lambda it: it.with_bot("partner"))
    clued = table.after_move(1, 0, "clue 3 1", "Why not?")
    assert explained(clued.with_latecomer("Late", "late")) == [0]
    assert explained(table.after_move(1, 0, "clue 3 1", BOT_FAILED)) == []
    practice = replace(table, game=clued.game, reasons=("",))
    assert explained(practice.with_stand_in(2, "simple").after_move(2, 1, "clue 3 3", "So")) == [1]
    # The static site keeps no facts, and nor did earlier releases.
    assert [explained(replace(it, facts=None)) for it in (clued, practice)] == [[0], []]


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
