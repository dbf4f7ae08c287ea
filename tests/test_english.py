"""The library gives plain English strings, and keeps their messages for other readers."""

import pickle
import subprocess
import sys

import pytest

from tests.games import played
from three_card_hanabi import Choice, HanabiError, Record, Rules, make_bot, simulate
from three_card_hanabi.analysis.questions import STANDARD_QUESTIONS, moments
from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.engine.story import with_names
from three_card_hanabi.formats.sheet.reading import read_sheet
from three_card_hanabi.lab.simulate import Simulation
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, language_for

MADE_UP = language_for("en-XA")


@pytest.mark.parametrize(
    "refused",
    [
        lambda: played("", "clue 2 teal"),
        lambda: played("", "dance"),
        lambda: Rules(lives=0),
        lambda: make_bot("nobody"),
        lambda: Record.from_json('{"deck": "R1"}'),
        lambda: read_sheet("## How to play\n\nSing."),
        lambda: Variant(title="long" * 100),
    ],
)
def test_a_refusal_keeps_its_message_through_a_pickle(refused):
    with pytest.raises(HanabiError) as caught:
        refused()
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
    assert str(copy.message) == str(error) != copy.message.say(MADE_UP)


def test_a_reason_and_a_caveat_are_strings():
    with pytest.raises(HanabiError) as caught:
        played("", "clue 2 teal")
    assert {type(caught.value.reason), *map(type, caught.value.args)} == {str}
    assert caught.value.reason == "this game has no teal cards."
    assert simulate("open-hands", 1, rules=Rules(colours=1, hand_size=1)).caveat.endswith("cards.")


def plain_arguments(message):
    for value in message.arguments.values():
        yield from plain_arguments(value) if isinstance(value, Message) else [value]


@pytest.mark.parametrize("name", HONEST_BOTS)
def test_a_reason_can_be_stored_as_json_and_takes_the_players_names(name):
    named = 0
    for end in Simulation(Rules(), "simple").games(range(5)):
        for game in end.positions()[:-1]:
            choice = make_bot(name).choose(game.view(game.to_move))
            why = choice.why
            assert type(why) is str
            assert pickle.loads(pickle.dumps(choice)) == choice
            assert {type(it) for it in plain_arguments(choice.message)} <= {str, int, float}
            expected = why
            for seat, player in enumerate(names := ["Ann", "Bo", "Cy"], start=1):
                expected = expected.replace(f"Seat {seat}", player).replace(f"seat {seat}", player)
            assert str(with_names(choice.message, names)) == expected
            named += expected != why
    assert bool(named) == (name != "random")


def test_a_reason_in_someones_own_words_is_left_alone():
    choice = Choice(move="play a", why="Seat 2 looks sad.")
    assert with_names(choice.message, ["Ann", "Bo"]) == choice.why == "Seat 2 looks sad."
    assert repr(choice) == "Choice(move='play a', why='Seat 2 looks sad.')"


def test_the_standard_questions_are_known_in_english_and_others_are_kept_as_written():
    assert Variant(own_questions=Variant().fields()["questions"]) == Variant()
    assert Variant().questions == STANDARD_QUESTIONS
    asked = ("Which team is hardest to beat?", "When did your team click?")  # The sheet's second.
    own = Variant(own_questions=asked).questions
    record = Record(played("R3 B4 | R1 B1", "clue 2 1", "play a"))
    assert [it.text for it in own] == list(asked)
    assert [len(some) for some in moments(record, own)] == [0, 1]


def test_starting_up_reads_no_catalogue_and_loads_no_solver():
    program = """
import sys
import three_card_hanabi.analysis.review
from three_card_hanabi.cli import app
from three_card_hanabi.text import english
app(["--help"], standalone_mode=False)
print(english.cache_info().currsize, {"numpy", "numba"} & set(sys.modules))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.endswith("\n0 set()\n")
