"""The fonts, and which of them has a letter.

scripts/print_fonts.py makes them. An index says what is in each, so that the static site downloads
only those that a text needs.
"""

import json
import re
import sys
import unicodedata
from collections import Counter
from functools import cache
from importlib.util import find_spec
from pathlib import Path

FONTS = Path(__file__).with_name("fonts")
LATIN, JAPANESE, EMOJI = "latin", "japanese", "emoji"
WITH_A_BOLD = (LATIN, "devanagari")
# These draw one glyph for each character, whatever its neighbours are.
UNSHAPED = (
    LATIN, JAPANESE, "armenian", "canadian-aboriginal", "cherokee", "chinese-simplified",
    "chinese-traditional", "ethiopic", "georgian", "korean", "signs",
)  # fmt: skip
CAN_SHAPE = sys.platform == "emscripten" or find_spec("uharfbuzz") is not None
# With the other characters that are not seen: choices of variant, and the Korean filler.
JOINER = re.compile("[\u200c\u200d\u3164\ufe00-\ufe0f\U000e0100-\U000e01ef]")
UNKNOWN = "\N{REPLACEMENT CHARACTER}"


def drawable(text: str) -> str:
    """An ornamental letter that no font has becomes the usual one, and any other UNKNOWN."""

    def stand_in(character: str) -> str:
        if JOINER.match(character):
            return character if CAN_SHAPE else ""
        # A soft hyphen, say, is only a hint to browsers. The digit of a keycap prints by itself.
        if unicodedata.category(character) in ("Cf", "Me"):
            return ""
        forms = character, unicodedata.normalize("NFKC", character)
        return next((form for form in forms if all(map(fonts_with, form))), UNKNOWN)

    return text.translate({ord(character): stand_in(character) for character in set(text)})


def choose_fonts(text: str, language: str) -> dict[str, str]:
    """For each character of a drawable text, but for the joiners.

    Chinese and Japanese draw the letters that they share differently, so a text keeps to the font
    that has most of it.
    """
    choices = {character: fonts_with(character) for character in JOINER.sub("", text)}
    covered = Counter(font for fonts in choices.values() if LATIN not in fonts for font in fonts)

    def suitability(font: str) -> tuple[bool, int, bool]:
        return font == LATIN, covered[font], font == JAPANESE and language == "ja"

    return {character: max(fonts, key=suitability) for character, fonts in choices.items()}


def fonts_with(character: str) -> list[str]:
    """Those that can draw it on this computer."""
    return [
        font
        for font, characters in _characters().items()
        if character in characters and (CAN_SHAPE or not needs_shaping(character, font))
    ]


def needs_shaping(character: str, font: str) -> bool:
    return font not in UNSHAPED or is_attached(character)


def is_attached(character: str) -> bool:
    """To the letter before it, as an accent is."""
    return unicodedata.category(character).startswith("M") or bool(JOINER.match(character))


def letters_of(font: str) -> list[int]:
    return [ord(character) for character in _characters()[font] if not is_attached(character)]


@cache
def _characters() -> dict[str, frozenset[str]]:
    index = json.loads((FONTS / "letters.json").read_text(encoding="utf-8"))
    return {font: frozenset(characters) for font, characters in index.items()}
