"""The page's slow jobs on files. Their libraries are large, so they are imported only when used."""

from typing import cast

from three_card_hanabi.formats.sheet.shapes import SheetDraft, SheetReading
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Text, capitalised


def printout(variant: Variant, paper: str, language: str) -> bytes:
    from three_card_hanabi.formats.printout import printout

    return printout(variant, paper, language)


def read_sheet(file: bytes) -> SheetReading:
    from three_card_hanabi.formats.sheet.reading import read_sheet

    return _reading(*read_sheet(as_text(file)))


def draft_sheet(file: bytes) -> SheetDraft:
    from three_card_hanabi.formats.sheet.reading import draft_sheet

    variant, notes, refusal, sentences = draft_sheet(as_text(file))
    return {
        **_reading(variant, notes),
        "refusal": capitalised(refusal) if refusal else None,
        "sentences": sentences,
    }


def _reading(variant: Variant, notes: list[Text]) -> SheetReading:
    return cast(SheetReading, variant.fields() | {"notes": notes})
