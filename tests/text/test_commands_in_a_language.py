"""`--language`."""

import json
import re
from contextvars import copy_context
from pathlib import Path
from random import Random

import pytest
from rich.console import Console

from tests.games import played
from three_card_hanabi.bots import NAMES
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.terminal.play import play
from three_card_hanabi.terminal.typed_moves import understood
from three_card_hanabi.text import language_for, pseudo, reader_language

STORED = Path(__file__).parents[1] / "stored" / "format-1"
# Names, slots' letters, and what is typed.
NEVER_TRANSLATED = rf'"[a-z ]+"|\b({"|".join(NAMES)}|One|Two|Three|[A-F])\b|clue \d \w+|\S+\.json'


def in_language(tag, call, *arguments):
    context = copy_context()
    context.run(reader_language.set, language_for(tag))
    return context.run(call, *arguments)


def english_in(output):
    return re.findall("[A-Za-z]+", re.sub(NEVER_TRANSLATED, "", output))


def test_a_whole_terminal_game_has_no_english(monkeypatch):
    typed = iter(["help", "hint", "dance", "clue comet teal", *["discard a"] * 9])
    monkeypatch.setattr("builtins.input", lambda: next(typed))
    console = Console(record=True, width=500)
    assert in_language(pseudo.TAG, play, Variant(), "simple", Random(1), console).game.outcome
    assert english_in(console.export_text()) == []


def test_a_replay_its_review_and_a_refusal_have_no_english(hanabi):
    finished = STORED / "finished.json"
    done = hanabi("replay", "--review", f"--language={pseudo.TAG}", str(finished), "nowhere.json")
    assert done.returncode == 2
    assert english_in(re.sub(r"(?s)^.*?json", "", done.stdout)) == []
    assert english_in(done.stderr) == []


def test_a_hints_reason_is_translated_and_its_move_is_not(hanabi):
    asked = ["hint", "--json", str(STORED / "unfinished.json")]
    usual = json.loads(hanabi(*asked).stdout)
    german = json.loads(hanabi(*asked, "--language=de_AT.UTF-8").stdout)
    assert german["move"] == usual["move"]
    assert ("blue 1" in usual["why"], "blaue 1" in german["why"]) == (True, True)


def test_french_keeps_its_no_break_spaces(hanabi):
    told = hanabi("replay", "--review", "--language=fr", str(STORED / "finished.json")).stdout
    assert "\u00a0:" in told
    assert "\\x" not in told


def test_a_language_that_there_is_not_is_refused(hanabi):
    done = hanabi("play", "--language=Klingon")
    assert done.returncode == 2
    assert done.stderr.startswith('hanabi: there is no language called "Klingon". Choose from en, ')


@pytest.mark.parametrize(
    ("tag", "typed"),
    [
        ("es", "clue comet azules"),
        ("es", "c 2 a"),
        ("fr", "comet bleue"),
        ("hi", "clue comet नीला"),
        ("ja", "comet\u3000青"),
        ("ja", "clue comet blue"),
    ],
)
def test_a_colour_can_be_typed_in_the_players_language(tag, typed):
    view = played("B3 B4 | R1 B2 | G1 G2").view(1)
    assert str(in_language(tag, understood, typed, view, ["You", *NAMES])) == "clue 2 blue"
