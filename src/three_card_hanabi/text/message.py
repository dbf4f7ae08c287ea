"""Something to say, before anyone knows in which language."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, TypeVar, cast

from three_card_hanabi.text.language import Language, english
from three_card_hanabi.text.placeholders import INFLECTED, Inflected

CAPITALISED = "capitalised"

Value = TypeVar("Value")


class Message:
    """An id from the catalogue, and its arguments: text, numbers and other messages.

    The argument `count` chooses the plural form. `str` gives English.
    """

    __slots__ = ("_last_said", "arguments", "id")

    def __init__(self, message_id: str, /, **arguments: object) -> None:
        self.id = message_id
        self.arguments: Mapping[str, object] = arguments
        self._last_said: tuple[Language, str] | None = None  # Views say the same ones each move.

    def say(self, language: Language) -> str:
        if self._last_said and self._last_said[0] is language:
            return self._last_said[1]
        arguments = {
            name: value.say(language) if isinstance(value, Message) else value
            for name, value in self.arguments.items()
        }
        if INFLECTED in arguments:
            colour = str(arguments[INFLECTED])
            arguments[INFLECTED] = language.inflected.get(colour) or Inflected(colour)
        if self.id == CAPITALISED:
            text = str(arguments["text"])
            sentence = text[:1].upper() + text[1:]
        else:
            sentence = language.sentence(self.id, arguments.get("count")).format_map(arguments)
        self._last_said = language, sentence
        return sentence

    def __str__(self) -> str:
        return self.say(english())

    def __repr__(self) -> str:
        return f"Message({self.id!r}, **{self.arguments})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.id, self.arguments) == (
            other.id,
            other.arguments,
        )

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.arguments.items())))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuilt, (self.id, self.arguments)


def _rebuilt(message_id: str, arguments: Mapping[str, object]) -> Message:
    return Message(message_id, **arguments)


Text = Message | str
"""A plain string is what somebody wrote, and is never translated."""


def said_in(language: Language, value: Value) -> Value:
    """A copy of plain data, with a sentence in place of each message."""
    copy: object = value
    if isinstance(value, Message):
        copy = value.say(language)
    elif isinstance(value, dict):
        copy = {key: said_in(language, item) for key, item in value.items()}
    elif isinstance(value, list | tuple):
        copy = [said_in(language, item) for item in value]
    return cast(Value, copy)


def capitalised(text: Text) -> Message:
    """For a reason that stands alone, with no place such as "move 7:" before it."""
    return Message(CAPITALISED, text=text)


def listed(items: Iterable[object]) -> Text:
    return _joined("list.and", items)


def either(items: Iterable[object]) -> Text:
    return _joined("list.or", items)


def sentences(first: Text, *more: Text | None) -> Text:
    """Whole sentences, one after another."""
    joined = first
    for sentence in filter(None, more):
        joined = Message("list.sentences", first=joined, last=sentence)
    return joined


def _joined(last_joint: str, items: Iterable[object]) -> Text:
    texts: list[Text] = [item if isinstance(item, Message) else str(item) for item in items]
    if len(texts) < 2:
        return texts[0] if texts else ""
    others = reduce(lambda first, last: Message("list.comma", first=first, last=last), texts[:-1])
    return Message(last_joint, first=others, last=texts[-1])
