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


def placeholders(sentences: Iterable[str]) -> set[tuple[str, str]]:
    """Each one's name, and what follows its colon."""
    parts = (part for sentence in sentences for part in Formatter().parse(sentence))
    return {(name, form or "") for _, name, form, _ in parts if name is not None}


def arguments_of(source: Sequence[str]) -> set[str]:
    """What an English entry is given. One with a plural always has its count."""
    return {name for name, _ in placeholders(source)} | ({"count"} if source[1:] else set())


def fits(translation: Iterable[str], source: Sequence[str]) -> bool:
    """Whether it can be filled in with the arguments that the English has."""
    try:
        its_own = placeholders(translation) - placeholders(source)
    except ValueError:  # A stray brace.
        return False
    given = arguments_of(source)
    return all(name in given and (name == INFLECTED or not form) for name, form in its_own)
