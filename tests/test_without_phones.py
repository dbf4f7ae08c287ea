import os
import subprocess

import pypdfium2
import pytest

from tests.games import played
from tests.servers import HANABI
from three_card_hanabi.formats.printout import printout
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.terminal.play import understood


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


@pytest.mark.parametrize(("title", "printed"), [("Feux d'été <b>", True), ("花火", False)])
def test_the_printout_has_the_sheets_title_or_says_why_not(title, printed):
    page = pypdfium2.PdfDocument(printout(Setup(title=title), "a4"))[0]
    text = page.get_textpage().get_text_range()
    assert (title in text, "cannot print" in text) == (printed, not printed)
