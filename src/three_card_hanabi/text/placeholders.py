"""The {placeholders} in a sentence, and the forms of a colour that one may ask for."""

from collections.abc import Iterable, Sequence
from string import Formatter

INFLECTED = "colour"
"""The one argument that has forms."""


class Inflected:
    """A colour, written in a catalogue as "rojo|f=roja". `{colour:f}` then says "roja"."""

    def __init__(self, written: str) -> None:
        self._plain, *others = written.split("|")
        self.forms = dict(other.partition("=")[::2] for other in others)

    def __str__(self) -> str:
        return self._plain

    def __format__(self, form: str) -> str:
        return self.forms.get(form, self._plain)


def placeholders(sentences: Iterable[str]) -> set[str]:
    """As they are written, such as "name" and "colour:f"."""
    return {
        f"{name}:{form}" if form else name
        for sentence in sentences
        for _, name, form, _ in Formatter().parse(sentence)
        if name is not None
    }


def arguments_of(sentences: Sequence[str]) -> set[str]:
    """What an English entry is given. One with a plural always has its count."""
    return placeholders(sentences) | ({"count"} if len(sentences) > 1 else set())


def fits(translation: Iterable[str], source: Sequence[str]) -> bool:
    """Whether it can be filled in with the arguments that the English has."""
    try:
        asked = placeholders(translation)
    except ValueError:  # A stray brace.
        return False
    names = {INFLECTED if it.startswith(f"{INFLECTED}:") else it for it in asked}
    return names <= arguments_of(source)
