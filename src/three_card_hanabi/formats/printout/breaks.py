"""Where a line may end. By itself, fpdf2 knows only of spaces."""

import unicodedata
from collections.abc import Callable
from itertools import pairwise

from three_card_hanabi.formats.printout.typefaces import is_attached

MAY_BREAK = "\N{ZERO WIDTH SPACE}"
VIRAMA = 9  # The combining class of the marks that join two consonants.
ENDS_A_WORD = "-\N{ETHIOPIC WORDSPACE}\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
NEVER_FIRST = (
    "!?:;,.%)]}»”’…।、。，．・：；！？）］｝」』】〕〉》ー〜～々"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょァィゥェォッャュョะาำๆະາຳ🏻🏼🏽🏾🏿\N{NO-BREAK SPACE}"
)
NEVER_LAST = "([{«“‘（［｛「『【〔〈《เแโใไເແໂໃໄ\N{NO-BREAK SPACE}\N{ZERO WIDTH JOINER}"  # noqa: RUF001


def with_breaks(word: str, fits: Callable[[str], bool]) -> str:
    """One too long for a line, as a sentence of Thai can be, may break between syllables."""
    marked, is_long = word[:1], not fits(word)
    for before, after in pairwise(word):
        is_a_gap = is_long or before in ENDS_A_WORD or _stands_alone(before) or _stands_alone(after)
        marked += MAY_BREAK + after if is_a_gap and _can_part(before, after) else after
    return marked


def _stands_alone(character: str) -> bool:
    """Chinese and Japanese have no spaces, and a line can end at nearly any letter."""
    is_korean = "가" <= character <= "힣"
    return unicodedata.east_asian_width(character) in ("W", "F") and not is_korean


def _can_part(before: str, after: str) -> bool:
    joined = is_attached(after) or unicodedata.combining(before) == VIRAMA
    return not (joined or before in NEVER_LAST or after in NEVER_FIRST)
