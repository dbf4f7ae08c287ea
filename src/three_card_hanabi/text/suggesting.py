"""What someone may have meant to type."""

from collections.abc import Iterable
from difflib import get_close_matches

from three_card_hanabi.text.message import Message, either
from three_card_hanabi.text.quoting import LONGEST_QUOTE


def suggestion(typed: str, known: Iterable[str]) -> Message:
    known = list(known)
    if nearest := get_close_matches(typed[:LONGEST_QUOTE], known, n=1):
        return Message("suggestion.nearest", name=nearest[0])
    return Message("suggestion.any", names=either(known))
