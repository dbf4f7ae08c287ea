"""Workers' jobs whose libraries are large. They import late, so the server itself stays small."""

from three_card_hanabi.formats.sheet.shapes import SheetSentence
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.text import Text


def printout(setup: Setup, paper: str) -> bytes:
    from three_card_hanabi.formats.printout import printout

    return printout(setup, paper)


def read_sheet(file: bytes) -> tuple[Setup, list[Text]]:
    from three_card_hanabi.formats.sheet.reading import read_sheet

    setup, notes = read_sheet(as_text(file))
    return setup, notes


def draft_sheet(file: bytes) -> tuple[Setup, list[Text], Text | None, list[SheetSentence]]:
    from three_card_hanabi.formats.sheet.reading import draft_sheet

    setup, notes, refusal, sentences = draft_sheet(as_text(file))
    return setup, notes, refusal, sentences
