"""Sentences and cards, as Rich draws them."""

from collections.abc import Iterable

from rich.text import Text

from three_card_hanabi.engine import Card, Colour
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.text import Message

INK = {Colour.PURPLE: "magenta", Colour.TEAL: "cyan"}
GAP = "\0"  # No name can hold this once it is printable.


def said(text: Message | str, style: str = "") -> Text:
    return Text(str(text), style=style)


def ink(colour: Colour) -> str:
    return INK.get(colour, colour)


def inked(cards: Iterable[Card]) -> Text:
    return Text(", ").join(said(card_name(card), ink(card.colour)) for card in cards)


def around(message: Message | str, drawn: Text) -> Text:
    """The message, with something coloured where it was given `GAP` as an argument."""
    return drawn.join(map(Text, str(message).split(GAP)))
