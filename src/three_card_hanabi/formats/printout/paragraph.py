"""Text in any script, as lines of glyphs. Widths are in ems: multiples of the font's size."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from three_card_hanabi.formats.printout import typefaces
from three_card_hanabi.formats.printout.direction import left_to_right, levels_of
from three_card_hanabi.formats.printout.typefaces import (
    EMOJI,
    INVISIBLE,
    KOREAN,
    LATIN,
    Font,
    Glyphs,
)

UNKNOWN = "\N{REPLACEMENT CHARACTER}"
JOINER = "\N{ZERO WIDTH JOINER}"
SKIN_TONES = "🏻🏼🏽🏾🏿"
VIRAMA = 9  # The combining class of the marks that join two consonants.
ENDS_A_WORD = " -\N{ETHIOPIC WORDSPACE}\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
NEVER_FIRST = (
    " !?:;,.%)]}»”’…।、。，．・：；！？）］｝」』】〕〉》ー〜～々"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょァィゥェォッャュョะาำๆະາຳ"
)
NEVER_LAST = "([{«“‘（［｛「『【〔〈《\N{NO-BREAK SPACE}เแโใไເແໂໃໄ"  # noqa: RUF001


class Letter(NamedTuple):
    text: str  # A character, with any marks that follow it.
    font: str
    bold: bool
    level: int  # Odd if it runs right to left.


class Run(NamedTuple):
    """Neighbouring letters that have one font and one direction."""

    text: str
    font: Font
    thickened: bool  # It is meant to be bold, and its font is not.
    level: int
    glyphs: list[Glyphs]

    @property
    def width(self) -> float:
        return sum(it.advance for it in self.glyphs)


class Paragraph:
    def __init__(self, bold: str, plain: str, language: str) -> None:
        """The bold part comes first. A letter that no font has is drawn as UNKNOWN."""
        lead = _letters(bold)
        texts = [*lead, *_letters(plain)]
        fonts = typefaces.choose_fonts(texts, language)
        self.lacks_letters = not fonts.keys() >= set(texts)
        texts = [it if it in fonts else UNKNOWN for it in texts]
        self.right_to_left, levels = levels_of(texts)
        self.letters = [
            Letter(text, fonts.get(text, LATIN), place < len(lead), level)
            for place, (text, level) in enumerate(zip(texts, levels, strict=True))
        ]

    def lines(self, widest: float) -> list[list[Letter]]:
        lines: list[list[Letter]] = [[]]
        used = 0.0
        for word, width in self._words_within(widest):
            if used + width > widest and lines[-1]:
                lines.append([])
                used = 0
            lines[-1] += word
            used += width
        return [line[:-1] if line and line[-1].text == " " else line for line in lines]

    @cached_property
    def _words(self) -> list[tuple[list[Letter], float]]:
        return _measured(self.letters, _ends_a_word)

    def _words_within(self, widest: float) -> Iterator[tuple[list[Letter], float]]:
        """One that is longer than a line, as a sentence of Thai can be, comes as its syllables."""
        for word, width in self._words:
            yield from [(word, width)] if width <= widest else _measured(word, _can_part)


def runs_of(line: Sequence[Letter]) -> list[Run]:
    """From left to right."""
    stretches = groupby(line, key=lambda it: (it.font, it.bold, it.level))
    runs = [_run([it.text for it in letters], *style) for style, letters in stretches]
    return left_to_right(runs, level=lambda run: run.level)


def width_of(line: Sequence[Letter]) -> float:
    return sum(run.width for run in runs_of(line))


def _run(letters: list[str], name: str, bold: bool, level: int) -> Run:
    bold_name = typefaces.bold_of(name) if bold else None
    font, text, right_to_left = typefaces.font(bold_name or name), "".join(letters), level % 2 == 1
    if right_to_left or any(typefaces.needs_shaping(it, name) for it in letters):
        glyphs = font.shaped(text, right_to_left=right_to_left)
    else:
        glyphs = [font.unshaped(text)]
    return Run(text, font, bold and not bold_name and name != EMOJI, level, glyphs)


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for character in _plainer(text):
        kind = unicodedata.category(character)
        is_a_mark = kind.startswith("M") or character in SKIN_TONES or INVISIBLE.match(character)
        if letters and (is_a_mark or (kind == "So" and letters[-1].endswith(JOINER))):
            letters[-1] += character
        elif kind != "Cf":  # A soft hyphen, say, which is only a hint to browsers.
            letters.append(character)
    return letters


def _plainer(text: str) -> str:
    """An ornamental letter that no font has, such as a mathematical one, becomes the usual one."""
    lacking = (it for it in set(text) if not typefaces.fonts_with(it))
    return text.translate({ord(it): unicodedata.normalize("NFKC", it) for it in lacking})


def _measured(
    letters: list[Letter], parts: Callable[[Letter, Letter], bool]
) -> list[tuple[list[Letter], float]]:
    pieces = [letters[:1]]
    for before, after in pairwise(letters):
        if parts(before, after):
            pieces.append([])
        pieces[-1].append(after)
    return [(piece, width_of(piece)) for piece in pieces]


def _ends_a_word(before: Letter, after: Letter) -> bool:
    is_a_gap = before.text in ENDS_A_WORD or _stands_alone(before) or _stands_alone(after)
    return is_a_gap and _can_part(before, after)


def _stands_alone(letter: Letter) -> bool:
    """Chinese and Japanese have no spaces, and a line can end at nearly any letter."""
    return unicodedata.east_asian_width(letter.text[0]) in ("W", "F") and letter.font != KOREAN


def _can_part(before: Letter, after: Letter) -> bool:
    joined = unicodedata.combining(before.text[-1]) == VIRAMA
    return not (joined or before.text in NEVER_LAST or after.text in NEVER_FIRST)
