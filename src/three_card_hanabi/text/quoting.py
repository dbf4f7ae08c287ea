"""Someone's own text, made safe to repeat."""

import reprlib

LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """With nothing in it that a terminal would obey."""
    joiners = "\u200c\u200d"  # Persian, the Indic scripts and emoji are spelt with these.
    kept = joiners + "\u00a0\u202f\u3000"  # French and Japanese have spaces of their own.
    return "".join(c if c.isprintable() or c in kept else ascii(c)[1:-1] for c in text)


def quoted(value: object, longest: int = LONGEST_QUOTE) -> str:
    text = printable(value[: longest + 1] if isinstance(value, str) else reprlib.repr(value))
    return f'"{text[:longest]}…"' if len(text) > longest else f'"{text}"'
