import io
import os
import re
import subprocess
from itertools import cycle
from random import Random

import pypdfium2
import pytest
from rich.console import Console

from tests.games import played
from tests.servers import HANABI
from three_card_hanabi import Rules
from three_card_hanabi.formats.printout import printout
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.terminal import play as terminal
from three_card_hanabi.terminal.typed_moves import understood


def play(typed, **environment):
    command, environment = [*HANABI, "play", "--seed=1"], os.environ | environment
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, env=environment, timeout=120
    )


def test_a_terminal_game_forgives_slips_and_has_the_same_ending():
    done = play("dance\nclue 1 red\nhint\nhelp\n" + "D a\n" * 9)
    said = " ".join(done.stdout.split())
    assert (done.returncode, done.stderr) == (0, "")
    for part in (
        "is not a move",
        "clue to itself",
        "You A: ? B: ?",
        "out of 9",
        "whole game",
        "deal allowed",
    ):
        assert part in said


def test_the_end_of_input_leaves_cleanly_and_colour_can_be_turned_off():
    coloured, plain = (
        play("", FORCE_COLOR="1", TERM="xterm"),
        play("", FORCE_COLOR="1", TERM="xterm", NO_COLOR="1"),
    )
    assert (plain.returncode, plain.stderr, "Goodbye" in plain.stdout) == (0, "", True)
    assert ("\x1b[31m" in coloured.stdout, "\x1b[31m" in plain.stdout) == (True, False)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("P a", "play a"),
        ("play card 2", "play b"),
        ("dis B", "discard b"),
        ("tell Comet about red", "clue 2 red"),
        ("comet 1s", "clue 2 1"),
        ("c 3 g", "clue 3 green"),
        ("sp, blue", "clue 3 blue"),
    ],
)
def test_moves_are_understood_as_people_type_them(typed, move):
    assert str(understood(typed, played("").view(1), ["You", "Comet", "Sparkler"])) == move


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("clue comet red b", "clue 2 red b"),
        ("c r 1", "clue 2 red a"),
        ("c 3 1 b", "clue 3 1 b"),
        ("c sp green", "clue 3 green b"),
        ("comet red", "clue 2 red"),  # Two cards could be meant, so the rules will ask which.
    ],
)
def test_a_clue_to_one_card_is_understood(typed, move):
    view = played("B3 B4 | R1 R2 | B1 G1", clue_marks="one").view(1)
    assert str(understood(typed, view, ["You", "Comet", "Sparkler"])) == move


def test_a_terminal_game_of_a_variant_says_what_differs_and_asks_for_each_move(monkeypatch):
    rules = Rules(actions="clue-then-play", clue_about="number", own_cards="colours")
    variant = Variant(rules, house_rules=("[b]Hum[/b] your clues.",), talking=True)
    typed = ["help", "play a", *[f"comet {number}" for number in (1, 2, 3, 4)], "play a"]
    monkeypatch.setattr("builtins.input", cycle(typed).__next__)
    console = Console(file=io.StringIO(), width=500)
    assert terminal.play(variant, "simple", Random(1), console).game.outcome
    said = console.file.getvalue()
    for part in ("[b]Hum[/b]", "Give a clue first", "Now play a card:", '"clue comet 1"', "known:"):
        assert part in said
    assert not re.search("No talking|Clue tokens|discard b", said)


def test_the_printout_of_a_variant_has_its_house_rules_and_no_piece_that_it_lacks():
    rules = Rules(actions="clue-then-play", own_cards="open")
    variant = Variant(rules, house_rules=("Hum <b>your</b> clues.", "静かに"), talking=True)
    pages = pypdfium2.PdfDocument(printout(variant, "a4"))
    words, mat = (pages[n].get_textpage().get_text_range() for n in (0, 1))
    for part in ("up to the players", "Hum <b>your</b> clues.", "静かに", "face up"):
        assert part in words
    assert not re.search("No talking|facing away|clue token", words)
    assert (mat.split().count("clue"), mat.split().count("life")) == (0, 3)


@pytest.mark.parametrize(
    ("options", "size", "cards", "tokens"),
    [
        ([], (595, 842), 12, 4),
        (["--paper=Letter", "--preset=classic", "--rule=colours=6"], (612, 792), 60, 8),
    ],
)
def test_the_printout_has_every_piece(hanabi, tmp_path, options, size, cards, tokens):
    assert hanabi("print", "-o", "game.pdf", *options).returncode == 0
    pages = list(pypdfium2.PdfDocument(tmp_path / "game.pdf"))
    rules, mat, *sheets = (page.get_textpage().get_text_range() for page in pages)
    assert {tuple(map(round, page.get_size())) for page in pages} == {size}
    assert all(part in rules for part in ("No talking", "reason to play?", "Antoine Bauza"))
    assert mat.split().count("clue") == tokens
    assert sum(word.isdigit() for sheet in sheets for word in sheet.split()) == cards
