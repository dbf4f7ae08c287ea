"""Players' names, in any script."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.words.grammar import quoted
from three_card_hanabi.words.table import SAME_NAME

LONGEST = 40
# Controls, halves of characters, and the marks that would turn the rest of a sentence around.
HIDDEN_KINDS = ("Cc", "Cs")
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.
TURNING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def read_name(text: str, taken: Iterable[str] = ()) -> str:
    """The name tidied, and numbered if someone at the table already has it."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > LONGEST:
        raise Refusal("long-name", most=LONGEST)
    for letter in name:
        kind, direction = unicodedata.category(letter), unicodedata.bidirectional(letter)
        if kind in HIDDEN_KINDS or direction in TURNING:
            raise Refusal("bad-name", character=quoted(letter))
    if all(
        unicodedata.category(letter) in ("Cf", "Mn", "Zs") or letter in BLANKS for letter in name
    ):
        raise Refusal("no-name")
    taken = {other.casefold() for other in taken}
    numbered = (SAME_NAME.format(name=name, count=number) for number in count(2))
    return next(free for free in chain([name], numbered) if free.casefold() not in taken)
