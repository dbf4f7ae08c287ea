"""ReportLab's canvas, with a way to write on it in any script."""

import unicodedata
from collections.abc import Sequence
from typing import BinaryIO, Final

from reportlab.lib.colors import Color, black
from reportlab.pdfgen.canvas import Canvas

from three_card_hanabi.engine.story import TITLE
from three_card_hanabi.formats.printout.paragraph import Letter, Paragraph, Run, runs_of, width_of
from three_card_hanabi.formats.printout.typefaces import INVISIBLE, LATIN, font
from three_card_hanabi.text import Language, Text, said_in

FILLED_AND_OUTLINED: Final = 2
THICKENING = 0.03  # Of the font's size.
HALF_A_CAPITAL = 0.36  # Likewise.
LARGEST_PLAIN_LABEL = 10


class Pages(Canvas):
    def __init__(self, file: BinaryIO, size: tuple[float, float], language: Language) -> None:
        usual = font(LATIN).name
        super().__init__(file, size, lang=language.tag, initialFontName=usual)  # type: ignore[arg-type]
        self.width, self.height = size
        self.language = language
        self.setCreator(str(TITLE))
        self.setAuthor("")  # Or else these two say "anonymous" and "unspecified".
        self.setSubject("")

    def said(self, text: Text) -> str:
        return str(said_in(self.language, text))

    def paragraph(self, plain: Text = "", *, bold: Text = "") -> Paragraph:
        lead, rest = self.said(bold), self.said(plain)
        return Paragraph(lead, f" {rest}" if lead and rest else rest, self.language.tag)

    def label(
        self, text: Text, x: float, y: float, points: float, widest: float, ink: Color = black
    ) -> None:
        """One line, centred on x, and made smaller if it would not fit."""
        is_bold = points > LARGEST_PLAIN_LABEL
        line = (self.paragraph(bold=text) if is_bold else self.paragraph(text)).letters
        width = width_of(line)
        fitting = min(points, widest / width)
        baseline = y + HALF_A_CAPITAL * (points - fitting)
        self.write(line, x - fitting * width / 2, baseline, fitting, ink)

    def write(
        self, line: Sequence[Letter], x: float, y: float, points: float, ink: Color = black
    ) -> None:
        """From the left end of its baseline."""
        self.saveState()
        self.setFillColor(ink)
        self.setStrokeColor(ink)
        self.setLineWidth(THICKENING * points)
        for run in runs_of(line):
            self._write_run(run, x, y, points)
            x += points * run.width
        self.restoreState()

    def _write_run(self, run: Run, x: float, y: float, points: float) -> None:
        """Where the glyphs do not spell the text, it is given too, for copying and searching."""
        is_spelt = _is_spelt(run)
        self.saveState()
        self.setFont(run.font.name, points)
        if not is_spelt:
            self.addLiteral(f"/Span <</ActualText <feff{run.text.encode('utf-16-be').hex()}>>> BDC")
        for codes, advance, right, up in run.glyphs:
            place = x + points * right, y + points * up
            self.drawString(*place, codes, FILLED_AND_OUTLINED if run.thickened else None)
            x += points * advance
        if not is_spelt:
            self.addLiteral("EMC")
        self.restoreState()


def _is_spelt(run: Run) -> bool:
    """An Arabic letter's joined form counts as that letter. Viewers misplace stacked marks."""
    if not all(it.advance for it in run.glyphs):
        return False
    codes = "".join(it.codes for it in (run.glyphs[::-1] if run.level % 2 else run.glyphs))
    text = INVISIBLE.sub("", run.text)
    return unicodedata.normalize("NFKC", codes) == unicodedata.normalize("NFKC", text)
