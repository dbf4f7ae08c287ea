"""A hint speaks to the player, and what it says is so."""

import re

import pytest

from benchmarks.manners import called_slot
from tests.games import played
from three_card_hanabi.bots.bot import hint_from
from three_card_hanabi.bots.conventions import calls
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.bots.trained import PartnerBot
from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.lab.simulate import Simulation


def sentences_of(message):
    if message.id != "list.sentences":
        return [message]
    return [it for part in message.arguments.values() for it in sentences_of(part)]


def check(sentence, game, move):
    """Fails if the sentence is false. Returns whether it made a claim that can be checked."""
    view, board, hand = game.view(game.to_move), game.board, game.hand(game.to_move)
    match sentence.id:
        case "hint.certain" | "hint.known":
            assert board.fits(card := hand[move.slot])
            assert sentence.arguments.get("card", card_name(card)) == card_name(card)
        case "reason.answers":
            assert view.own[move.slot].id in calls(view)
        case "reason.useless":
            assert not board.still_needs(hand[move.slot])
        case "hint.nothing-left" | "hint.must-misplay":
            assert not any(map(board.fits, hand))
        case "reason.calls-now":
            slot = called_slot(game.view(move.seat), game.after(move).board.history[-1])
            assert board.fits(card := game.hand(move.seat)[slot])
            assert sentence.arguments["card"] == card_name(card)
        case "reason.news.now" | "reason.news.later" | "reason.news.never" | "reason.no-news":
            assert called_slot(game.view(move.seat), game.after(move).board.history[-1]) is None
        case _:
            return False
    return True


@pytest.mark.parametrize(
    "changes",
    [{}, {"hand_size": 3}, {"copies": [2, 1, 1, 1]}, {"actions": "clue-then-play"}],
    ids=str,
)
def test_a_hint_is_partners_move_and_its_reason_is_true(changes):
    checked = 0
    for end in Simulation(Rules(**changes), "partner").games(range(12)):
        for game, move in zip(end.positions(), end.moves, strict=False):
            hint = hint_from(PartnerBot(), game.view(game.to_move))
            assert hint.move == move
            assert not re.search(r"\b([Ii]ts|It has|It must|0%)", hint.why)
            checked += sum(check(it, game, move) for it in sentences_of(hint.why.message))
    assert checked > 30


def test_a_hint_says_you_where_a_bots_reason_says_it():
    view = played("R4 B4 | G1 B3 | R3 G3", "clue 2 1").view(2)
    assert hint_from(PartnerBot(), view).why.startswith("From what you know")
    assert PartnerBot().choose(view).why.startswith("From what it knows")


def test_a_card_is_known_once_the_rest_of_the_hand_leaves_no_other():
    # Seat 2 sees blue 2 and blue 4. Its older card is blue 3, so its other blue card is the 1.
    game = played("B2 B4 | B3 B1 | R4 G4", "clue 2 blue", "clue 3 4", "clue 2 3", "clue 3 red")
    assert "this is blue 1" in hint_from(PartnerBot(), game.view(2)).why


def test_a_bot_with_no_hints_of_its_own_gives_its_reason():
    view = played("").view(1)
    assert hint_from(SimpleBot(), view) == SimpleBot().choose(view)
