"""What people type: names and answers, in any script."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.words.grammar import quoted
from three_card_hanabi.words.table import SAME_NAME

LONGEST = 40
LONGEST_ANSWER = 280
# Controls, halves of characters, and the marks that would turn the rest of a sentence around.
HIDDEN_KINDS = ("Cc", "Cs")
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
TURNING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def read_name(text: str, taken: Iterable[str] = ()) -> str:
    """The name tidied, and numbered if someone at the table already has it."""
    name = _tidied(text, LONGEST, "long-name")
    if all(
        unicodedata.category(letter) in ("Cf", "Mn", "Zs") or letter in BLANKS for letter in name
    ):
        raise Refusal("no-name")
    taken = {other.casefold() for other in taken}
    numbered = (SAME_NAME.format(name=name, count=number) for number in count(2))
    return next(free for free in chain([name], numbered) if free.casefold() not in taken)


def read_answer(text: str) -> str:
    return _tidied(text, LONGEST_ANSWER, "long-answer")


def _tidied(text: str, longest: int, if_longer: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(text) > longest:
        raise Refusal(if_longer, most=longest)
    for letter in text:
        kind, direction = unicodedata.category(letter), unicodedata.bidirectional(letter)
        if kind in HIDDEN_KINDS or direction in TURNING:
            raise Refusal("bad-name", character=quoted(letter))
    return text
