"""The fonts: which of them has a letter, and the glyphs that one draws for a text.

scripts/print_fonts.py makes them. Each is opened only when a text needs it, and so is HarfBuzz,
because the static site has to download them.
"""

import gzip
import io
import json
import re
import sys
from collections import Counter
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

FONTS = Path(__file__).with_name("fonts")
LATIN, JAPANESE, KOREAN, EMOJI = "latin", "japanese", "korean", "emoji"
# These draw one glyph for each character, whatever its neighbours are.
UNSHAPED = (
    LATIN, JAPANESE, KOREAN, "armenian", "canadian-aboriginal", "cherokee", "chinese-simplified",
    "chinese-traditional", "ethiopic", "georgian", "signs",
)  # fmt: skip
CAN_SHAPE = sys.platform == "emscripten" or find_spec("uharfbuzz") is not None
INVISIBLE = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # Joiners and variants.
PRIVATE_USE, LAST_CODE = 0xE000, 0xFFFF


class Glyphs(NamedTuple):
    """Some that are drawn in one go. The lengths are in ems: multiples of the font's size."""

    codes: str  # The characters by which ReportLab knows them.
    advance: float
    right: float = 0
    up: float = 0


class Font:
    def __init__(self, name: str) -> None:
        self.name = name
        self._file = gzip.decompress((FONTS / f"{name}.ttf.gz").read_bytes())
        embedded = TTFont(name, io.BytesIO(self._file), asciiReadable=False)
        self._face: Any = embedded.face
        self._face.name = name.encode()  # ReportLab would take two cuts of one font to be the same.
        registerFont(embedded)

    def unshaped(self, text: str) -> Glyphs:
        return Glyphs(text, sum(self._face.getCharWidth(ord(it)) for it in text) / 1000)

    def shaped(self, text: str, *, right_to_left: bool) -> list[Glyphs]:
        """Joined, reordered and placed as its script asks. It comes from left to right."""
        import uharfbuzz

        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([*map(ord, text)])
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer)
        shaped = []
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True):
            lengths = (place.x_advance, place.x_offset, place.y_offset)
            in_ems = (it / self._face.unitsPerEm for it in lengths)
            shaped.append(Glyphs(self._code(glyph.codepoint), *in_ems))
        return shaped

    @cached_property
    def _shaper(self) -> Any:
        import uharfbuzz

        return uharfbuzz.Font(uharfbuzz.Face(self._file))

    def _code(self, glyph: int) -> str:
        """ReportLab draws only by character, so a glyph with none, such as a conjunct, gets one."""
        code = min(self._face.glyphToChar.get(glyph, []), default=0)
        if not ord(" ") <= code <= LAST_CODE:
            code = PRIVATE_USE + glyph
            self._face.charToGlyph[code] = glyph
            advance, _ = self._face.hmetrics[glyph]
            self._face.charWidths[code] = 1000 * advance / self._face.unitsPerEm
        return chr(code)


@cache
def font(name: str) -> Font:
    return Font(name)


def bold_of(name: str) -> str | None:
    return f"{name}-bold" if name in (LATIN, "devanagari") else None


def needs_shaping(letter: str, font_name: str) -> bool:
    return len(letter) > 1 or font_name not in UNSHAPED


def fonts_with(letter: str) -> list[str]:
    """Those that can draw it here. A letter is a character, with any marks that follow it."""
    visible = INVISIBLE.sub("", letter)
    return [
        name
        for name, characters in _characters().items()
        if characters.issuperset(visible) and (CAN_SHAPE or not needs_shaping(letter, name))
    ]


def choose_fonts(letters: list[str], language: str) -> dict[str, str]:
    """For each letter that can be drawn.

    Chinese and Japanese draw the letters that they share differently, so a text keeps to the font
    that has most of it.
    """
    choices = {letter: fonts_with(letter) for letter in set(letters)}
    covered = Counter(name for names in choices.values() if LATIN not in names for name in names)

    def suitability(name: str) -> tuple[bool, int, bool]:
        return name == LATIN, covered[name], name == JAPANESE and language == "ja"

    return {letter: max(names, key=suitability) for letter, names in choices.items() if names}


@cache
def _characters() -> dict[str, frozenset[str]]:
    index = json.loads((FONTS / "letters.json").read_text(encoding="utf-8"))
    return {name: frozenset(characters) for name, characters in index.items()}
