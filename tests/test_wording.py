"""What people read has no code names, no bad plurals, and no advice that the rules forbid."""

import json
import re

import pypdfium2
import pytest
from rich.console import Console

from tests.games import SWITCHES, played
from three_card_hanabi import HanabiError, Record, Rules
from three_card_hanabi.analysis.questions import moments
from three_card_hanabi.engine.how_to_play import how_to_play
from three_card_hanabi.formats.printout import printout
from three_card_hanabi.formats.records import read_record
from three_card_hanabi.formats.sheet.reading import read_sheet
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.terminal.replay import told
from three_card_hanabi.terminal.sheet import understood

ONES = {"colours": 1, "hand_size": 1, "clue_tokens": 1, "lives": 1}
FLIPPED = {switch: not getattr(Rules(), switch) for switch in SWITCHES}


def printed(**settings):
    page = pypdfium2.PdfDocument(printout(Variant(Rules(**settings)), "a4"))[0]
    return " ".join(page.get_textpage().get_text_range().split())


def test_the_printout_counts_in_the_singular():
    assert re.search("deal 1 card to .* Lay out 1 clue token and 1 life[.]", printed(**ONES))


def test_one_game_is_not_games(hanabi):
    assert "over 1 game\n" in hanabi("simulate", "--bot=simple", "--games=1").stdout


@pytest.mark.parametrize("switches", [{}, FLIPPED], ids=["usual", "flipped"])
def test_with_no_tokens_nobody_is_told_to_use_one(switches):
    steps = " ".join(
        f"{a} {b}" for a, b in how_to_play(Rules(clue_tokens=0, **switches), talking=False)
    )
    on_paper = printed(clue_tokens=0, **switches).partition("Afterwards")[0]
    for text in (steps, on_paper):
        assert "On your turn, play a card." in text
        assert not re.search("token|clue", text.replace("no clues", ""))
        assert ("Or discard" in text) == (not switches)


def test_tokens_that_never_were_are_not_in_the_middle_and_do_not_run_out():
    with pytest.raises(HanabiError, match="there is no clue token to win back"):
        played("", "discard a", clue_tokens=0, discard_at_full_tokens=False)
    assert moments(Record(played("R2 B2 | R1", "discard a", clue_tokens=0)))[0] == []


def test_settings_are_shown_in_words():
    game = played("", **ONES, **FLIPPED, players=2, copies=(2, 1), ending="play-out")
    for shown in (told(Record(game), "file"), understood(Variant(game.rules), "file")):
        with (console := Console(width=500)).capture() as capture:
            console.print(shown)
        text = capture.get().lower()
        assert not re.search(r"[_=\[]|true|false|play-out", text)
        assert "1 card in a hand" in text
        assert "two 1s and one 2 in each colour" in text


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("A discard wins", "You may discard when all tokens are in. A discard wins", 'both "you'),
        ("Each card in", "It ends when every hand is empty. Each card in", "play goes on until"),
        ("1 copy of each card", "two 1s. Write three 1s", "1s in a colour is both 2 and 3"),
        ("1 copy of each card", "4 copies of each card", "copies must be from 1 to 3, not 4"),
        ("A clue costs", "Write blue 1–4. A clue costs", "it has 1 colour, but"),
    ],
)
def test_a_sheet_is_refused_in_its_own_terms(old, new, message):
    text = write_sheet(Variant(Rules(**ONES, **FLIPPED))).decode().replace("4 blank cards", "cards")
    with pytest.raises(HanabiError, match=message):
        read_sheet(text.replace(old, new))


def test_a_misshapen_export_names_none_of_our_classes():
    with pytest.raises(HanabiError, match=r'"deck\.0" is wrong: input should be an object'):
        read_record(json.dumps({"players": [], "deck": ["R1"], "actions": []}))
