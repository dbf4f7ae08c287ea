"""Messages: an id and arguments, turned into a sentence at the last moment."""

from three_card_hanabi.text.language import Language, english, language_for
from three_card_hanabi.text.message import (
    Message,
    Text,
    capitalised,
    either,
    listed,
    said_in,
    sentences,
)
from three_card_hanabi.text.quoting import printable, quoted
from three_card_hanabi.text.reader import reader_language, to_reader
from three_card_hanabi.text.suggesting import suggestion

__all__ = [
    "Language", "Message", "Text", "capitalised", "either", "english", "language_for", "listed",
    "printable", "quoted", "reader_language", "said_in", "sentences", "suggestion", "to_reader",
]  # fmt: skip
