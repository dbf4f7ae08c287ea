"""A house rule may allow a word, so nothing beside it may forbid every word."""

import re

import pypdfium2
import pytest
from rich.console import Console

from three_card_hanabi import Rules
from three_card_hanabi.formats.printout import printout
from three_card_hanabi.formats.sheet.reading import read_sheet
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.terminal.sheet import understood

ONE_WORD = ("Once a game, you may say one word.",)


def in_print(variant):
    return pypdfium2.PdfDocument(printout(variant, "a4"))[0].get_textpage().get_text_range()


def in_how_to_play(variant):
    return " ".join(f"{lead} {rest}" for lead, rest in variant.how_to_play)


def on_a_sheet(variant):
    return write_sheet(variant).decode()


def as_understood(variant):
    console = Console(width=200)
    with console.capture() as printed:
        console.print(understood(variant, "mine.md"))
    return printed.get()


@pytest.mark.parametrize("rules", [Rules(), Rules(clue_tokens=0)], ids=["clues", "no-clues"])
@pytest.mark.parametrize("told", [in_print, in_how_to_play, on_a_sheet, as_understood])
def test_no_talking_gives_way_to_house_rules(told, rules):
    words = " ".join(told(Variant(rules, house_rules=ONE_WORD)).split())
    assert "No talking, unless a house rule allows it" in words
    assert not re.search("No talking(?!, unless)|all that (you )?may|nothing at all", words)
    assert "house rule" not in told(Variant(rules))


def test_a_sheet_that_says_so_reads_back_as_it_was():
    variant = Variant(house_rules=ONE_WORD)
    read = read_sheet(on_a_sheet(variant))
    assert (read.variant.house_rules, read.variant.talking, list(read.notes)) == (
        ONE_WORD,
        False,
        [],
    )
