"""Lists, plurals and quotation."""

from collections.abc import Iterable
from difflib import get_close_matches

from three_card_hanabi.text.quoting import LONGEST_QUOTE as LONGEST_QUOTE
from three_card_hanabi.text.quoting import printable as printable
from three_card_hanabi.text.quoting import quoted as quoted


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def either(items: Iterable[object]) -> str:
    return listed(items, "or")


def counted(count: int, forms: tuple[str, str], **facts: object) -> str:
    """`forms` is the singular and the plural, each with an optional `{n}`."""
    return forms[count != 1].format(n=count, **facts)


def described(value: object) -> str:
    """A value from a JSON file, where text and a number can look alike."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    return "null" if value is None else quoted(value)


def suggestion(typed: str, known: Iterable[str]) -> str:
    known = list(known)
    nearest = get_close_matches(typed[:LONGEST_QUOTE], known, n=1)
    return f"Did you mean {nearest[0]}?" if nearest else f"Choose from {either(known)}."


def sentence(reason: str) -> str:
    """A reason that stands alone, with no place before it."""
    return reason[:1].upper() + reason[1:]
