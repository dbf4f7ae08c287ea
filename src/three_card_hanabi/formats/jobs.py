"""The page's slow jobs on files. Their libraries are large, so they are imported only when used."""

from typing import cast

from three_card_hanabi.formats.sheet.shapes import SheetDraft
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import capitalised


def printout(variant: Variant, paper: str, language: str) -> bytes:
    from three_card_hanabi.formats.printout import printout

    return printout(variant, paper, language)


def draft_sheet(file: bytes) -> SheetDraft:
    from three_card_hanabi.formats.sheet.design import excerpt
    from three_card_hanabi.formats.sheet.reading import draft_sheet

    variant, notes, refusal, sentences = draft_sheet(text := as_text(file))
    reading = {"notes": notes, "refusal": refusal and capitalised(refusal), "sentences": sentences}
    return cast(SheetDraft, variant.fields() | reading | {"design": excerpt(text)})
