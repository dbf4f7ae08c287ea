"""Lists, plurals and quotation."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_QUOTE = 60


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def either(items: Iterable[object]) -> str:
    return listed(items, "or")


def counted(count: int, forms: tuple[str, str], **facts: object) -> str:
    """`forms` is the singular and the plural, each with an optional `{n}`."""
    return forms[count != 1].format(n=count, **facts)


def printable(text: str) -> str:
    """Someone's text, with nothing in it that a terminal would obey."""
    joiners = "\u200c\u200d"  # Persian, the Indic scripts and emoji are spelt with these.
    return "".join(c if c.isprintable() or c in joiners else ascii(c)[1:-1] for c in text)


def quoted(value: object, longest: int = LONGEST_QUOTE) -> str:
    """Someone's input, short and safe enough to repeat in a message."""
    text = printable(value[: longest + 1] if isinstance(value, str) else reprlib.repr(value))
    return f'"{text[:longest]}…"' if len(text) > longest else f'"{text}"'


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
