"""Colours and cards."""

import re
from enum import StrEnum
from typing import NamedTuple

from three_card_hanabi.engine.errors import BadDeck
from three_card_hanabi.text import Message, quoted


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    TEAL = "teal"


COLOURS = tuple(Colour)
PLACES = {colour: place for place, colour in enumerate(Colour)}
COLOUR_NAMED = {name: colour for colour in Colour for name in (colour.value, colour.value[0])}
INKS = dict(
    zip(Colour, ("#c81e3c", "#1c5ed0", "#0c7a48", "#9a6f00", "#7a35c4", "#0a7f8a"), strict=True)
)

Feature = Colour | int
"""What a clue can name: a colour or a number."""


class Card(NamedTuple):
    colour: Colour
    number: int

    @classmethod
    def parse(cls, text: object) -> "Card":
        """Reads `R1`, `r1` or `red 1`."""
        match = isinstance(text, str) and re.fullmatch(r"\s*([a-z]+)\s*([0-9])\s*", text.lower())
        if not match or match[1] not in COLOUR_NAMED:
            raise BadDeck(Message("deck.not-a-card", text=quoted(text)))
        return cls(COLOUR_NAMED[match[1]], int(match[2]))

    def has(self, feature: Feature) -> bool:
        return feature in self

    def __str__(self) -> str:
        return f"{self.colour[0].upper()}{self.number}"
