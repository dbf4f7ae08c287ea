"""The page's slow jobs on files. Their libraries are large, so they are imported only when used."""

from typing import cast

from three_card_hanabi.formats.sheet.shapes import SheetDraft, SheetReading
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.text import Text, capitalised


def printout(setup: Setup, paper: str, language: str) -> bytes:
    from three_card_hanabi.formats.printout import printout

    return printout(setup, paper, language)


def read_sheet(file: bytes) -> SheetReading:
    from three_card_hanabi.formats.sheet.reading import read_sheet

    return _reading(*read_sheet(as_text(file)))


def draft_sheet(file: bytes) -> SheetDraft:
    from three_card_hanabi.formats.sheet.reading import draft_sheet

    setup, notes, refusal, sentences = draft_sheet(as_text(file))
    return {
        **_reading(setup, notes),
        "refusal": capitalised(refusal) if refusal else None,
        "sentences": sentences,
    }


def _reading(setup: Setup, notes: list[Text]) -> SheetReading:
    return cast(SheetReading, setup.fields() | {"notes": notes})
