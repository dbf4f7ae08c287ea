"""Whoever is being answered, and their language."""

from contextvars import ContextVar

from three_card_hanabi.text.language import Language, english
from three_card_hanabi.text.message import Message, Text

reader_language: ContextVar[Language] = ContextVar("reader_language")
"""Set for each request, for each socket once it has been greeted, and by `--language`."""


def to_reader(text: Text) -> str:
    return text.say(reader_language.get(english())) if isinstance(text, Message) else text
