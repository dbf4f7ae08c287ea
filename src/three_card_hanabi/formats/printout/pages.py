"""fpdf2's document, set up to write in any script. Lengths are in points, from the top left."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple, cast

from fpdf import FPDF, TextMode
from fpdf.bidi import BidiParagraph, auto_detect_base_direction
from fpdf.enums import TextDirection
from fpdf.line_break import Fragment

from three_card_hanabi.engine.story import TITLE
from three_card_hanabi.formats.printout import typefaces
from three_card_hanabi.formats.printout.breaks import MAY_BREAK, with_breaks
from three_card_hanabi.formats.printout.typefaces import (
    EMOJI,
    FONTS,
    JOINER,
    LATIN,
    UNKNOWN,
    WITH_A_BOLD,
)
from three_card_hanabi.text import Language, Text, said_in

MM = 72 / 25.4
BLACK, GREY, WHITE = "#000000", "#808080", "#ffffff"
# Of the font's size.
THICKENING, HALF_A_CAPITAL, BASELINE_OF_A_CELL = 0.03, 0.36, 0.8
LARGEST_PLAIN_LABEL = 10
NO_BREAK = "\N{NO-BREAK SPACE}"


class Phrase(NamedTuple):
    """Text in one weight, with the font for each of its characters."""

    text: str
    bold: bool
    fonts: dict[str, str]
    direction: TextDirection

    @property
    def lacks_letters(self) -> bool:
        return UNKNOWN in self.text

    @property
    def is_shaped(self) -> bool:
        return any(typefaces.needs_shaping(c, self.fonts.get(c, LATIN)) for c in set(self.text))


class _Measured(Fragment):
    """It remembers its width, as fpdf2 measures a whole line again for each letter that it adds."""

    _length, _width = 0, 0.0

    def get_width(self, *arguments: Any, **options: Any) -> float:
        if arguments or options.keys() - {"initial_cs"}:
            return super().get_width(*arguments, **options)
        if self._length != len(self.characters):
            self._length, self._width = len(self.characters), super().get_width()
        return self._width


class Pages(FPDF):
    def __init__(self, paper: str, language: Language) -> None:
        super().__init__(unit="pt", format=paper)
        self.language = language
        self._chosen_fonts: dict[str, str] = {}
        self._last_font = LATIN
        self.set_lang(language.tag)
        self.set_creator(str(TITLE))
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # Or else "{nb}" in a title would become the number of pages.
        self.c_margin = 0
        self.set_fallback_fonts([self._load(LATIN, "")])

    def translated(self, text: Text) -> str:
        return str(said_in(self.language, text))

    def phrase(self, text: Text, *, bold: bool = False) -> Phrase:
        drawable = typefaces.drawable(self.translated(text))
        fonts = typefaces.choose_fonts(drawable, self.language.tag)
        return Phrase(drawable, bold, fonts, auto_detect_base_direction(drawable))

    def width_of(self, phrase: Phrase, points: float) -> float:
        self._choose(phrase, points)
        return self.get_string_width(phrase.text)

    def wrapped(self, phrase: Phrase, points: float, width: float, indent: float) -> list[Phrase]:
        """Its lines, of which the first is indented."""
        self._choose(phrase, points)
        spacer = NO_BREAK * ceil(indent / self.get_string_width(NO_BREAK))

        def fits(text: str) -> bool:
            return self.get_string_width(spacer + text) <= width

        if fits(phrase.text):
            return [phrase] if phrase.text else []
        text = spacer + " ".join(with_breaks(word, fits) for word in phrase.text.split(" "))
        lines = cast(list[str], self.multi_cell(width, text=text, dry_run=True, output="LINES"))
        return [phrase._replace(text=line.replace(MAY_BREAK, "").strip()) for line in lines]

    def draw(self, line: Phrase, x: float, y: float, points: float, ink: str = BLACK) -> None:
        """From the left end of its baseline."""
        self.set_text_color(ink)
        self.set_draw_color(ink)
        self.set_line_width(THICKENING * points)
        self.set_xy(x, y - BASELINE_OF_A_CELL * points)
        for stretch in _stretches(line):
            self._choose(stretch, points)
            with self._spelt(stretch):
                self.cell(text=stretch.text)

    def label(
        self, text: Text, x: float, y: float, points: float, widest: float, ink: str = BLACK
    ) -> None:
        """One line, centred on x, and made smaller if it would not fit."""
        line = self.phrase(text, bold=points > LARGEST_PLAIN_LABEL)
        ems = self.width_of(line, points) / points
        fitting = min(points, widest / ems)
        baseline = y - HALF_A_CAPITAL * (points - fitting)
        self.draw(line, x - fitting * ems / 2, baseline, fitting, ink)

    def get_fallback_font(self, char: str, style: str = "") -> str:
        """fpdf2 asks this about each character that the Latin font lacks."""
        stays = typefaces.is_attached(char) and (
            char not in self._chosen_fonts or self._last_font in typefaces.fonts_with(char)
        )
        if not stays:
            self._last_font = self._chosen_fonts[char]
        return self._load(self._last_font, style)

    def _parse_chars(self, *arguments: Any, **options: Any) -> Iterator[Fragment]:
        """fpdf2 would shape a letter apart from its marks, and has no way to imitate bold."""
        fragments = super()._parse_chars(*arguments, **options)
        for font, (first, *rest) in groupby(fragments, key=lambda piece: piece.font_family):
            characters = "".join(piece.string for piece in (first, *rest))
            joined = _Measured(characters, first.graphics_state, first.k)
            if all(map(JOINER.match, characters)):
                joined.font = self.fonts[LATIN]  # In a font with no space, these would crash it.
            if self.font_style == "B" and font not in (*WITH_A_BOLD, EMOJI):
                joined.graphics_state.text_mode = TextMode.FILL_STROKE
            yield joined

    @contextmanager
    def _spelt(self, phrase: Phrase) -> Iterator[None]:
        """Shaped glyphs may not spell their text, so it is given too, for copying and searching."""
        is_needed = phrase.is_shaped and phrase.direction == TextDirection.LTR
        if is_needed:
            self._out(f"/Span <</ActualText <feff{phrase.text.encode('utf-16-be').hex()}>>> BDC")
        yield
        if is_needed:
            self._out("EMC")

    def _choose(self, phrase: Phrase, points: float) -> None:
        style = "B" if phrase.bold else ""
        self._load(LATIN, style)
        self.set_font(LATIN, style, points)
        self._chosen_fonts, self._last_font = phrase.fonts, LATIN
        is_shaped = phrase.is_shaped or phrase.direction == TextDirection.RTL
        if is_shaped:
            import_module("uharfbuzz")  # The site fetches a module when it is found missing.
        self.set_text_shaping(is_shaped, direction=phrase.direction)

    def _load(self, font: str, style: str) -> str:
        style = style if font in WITH_A_BOLD else ""
        if font + style not in self.fonts:
            file = FONTS / f"{font}{'-bold' if style else ''}.ttf"
            # Marks and joiners are left to the font of the letter that they follow.
            letters = typefaces.letters_of(font) if font == LATIN else None
            self.add_font(font, style, file.resolve(strict=True), unicode_range=letters)
        return font + style


def _stretches(line: Phrase) -> list[Phrase]:
    """In a line that runs left to right, fpdf2 would swap the Arabic words around a number."""
    if line.direction == TextDirection.RTL or not line.is_shaped:
        return [line]
    paragraph = BidiParagraph(line.text, line.direction, preserve_bn_chars=True)
    turns = groupby(paragraph.get_characters(), key=lambda letter: letter.embedding_level > 0)
    return [
        line._replace(
            text="".join(letter.character for letter in letters),
            direction=TextDirection.RTL if is_turned else TextDirection.LTR,
        )
        for is_turned, letters in turns
    ]
