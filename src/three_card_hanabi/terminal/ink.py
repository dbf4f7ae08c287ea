"""Sentences and cards, as Rich draws them."""

from collections.abc import Iterable, Sequence

from rich.console import Group
from rich.text import Text

from three_card_hanabi.engine import Card, Colour
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.text import Message, printable, to_reader

INK = {Colour.PURPLE: "magenta", Colour.TEAL: "cyan"}
GAP = "\0"  # No name can hold this once it is printable.


def rich_text(text: Message | str, style: str = "") -> Text:
    return Text(to_reader(text), style=style)


def up_to_the_players(house_rules: Sequence[str], *, talking: bool = False) -> Group:
    lines = [rich_text(Message("how.talking.lead"))] if talking else []
    if house_rules:
        lines.append(rich_text(Message("house-rules"), "bold"))
    return Group(*lines, *(Text(f"  • {printable(rule)}") for rule in house_rules))


def ink(colour: Colour) -> str:
    return INK.get(colour, colour)


def inked(cards: Iterable[Card]) -> Text:
    return Text(", ").join(rich_text(card_name(card), ink(card.colour)) for card in cards)


def around(message: Message | str, drawn: Text) -> Text:
    """The message, with something coloured where it was given `GAP` as an argument."""
    before, _, after = to_reader(message).partition(GAP)
    return Text.assemble(before, drawn, after)
