"""The three moves, and their notation."""

import re
from typing import NamedTuple

from three_card_hanabi.engine.cards import COLOUR_NAMED, Colour, Feature
from three_card_hanabi.engine.errors import MalformedMove
from three_card_hanabi.text import Message, quoted


def slot_letter(slot: int) -> str:
    """Slot 0, written `a`, holds the oldest card in a hand."""
    return chr(ord("a") + slot)


def slot_of(letter: str) -> int:
    return ord(letter) - ord("a")


class Play(NamedTuple):
    slot: int
    kind: str = "play"  # Tuples are equal if their fields are, so this tells the moves apart.

    def __str__(self) -> str:
        return f"play {slot_letter(self.slot)}"


class Discard(NamedTuple):
    slot: int
    kind: str = "discard"

    def __str__(self) -> str:
        return f"discard {slot_letter(self.slot)}"


class Clue(NamedTuple):
    seat: int
    about: Feature
    slot: int | None = None  # The card pointed at, where a clue marks only one.
    kind: str = "clue"

    def __str__(self) -> str:
        notation = f"clue {self.seat} {self.about}"
        return notation if self.slot is None else f"{notation} {slot_letter(self.slot)}"


Move = Play | Discard | Clue


def read_move(move: object, number: int | None = None) -> Move:
    """Takes a move, or its notation in any case and spacing. `number` is for the error."""
    if isinstance(move, Clue) and not _is_plain(move):
        move = str(move)  # "red" and NumPy's 1 only equal the real thing, and must not be kept.
    if isinstance(move, Move):
        return move
    text = " ".join(move.lower().split()) if isinstance(move, str) else ""
    if match := re.fullmatch(r"(play|discard) ([a-z])", text):
        kind = Play if match[1] == "play" else Discard
        return kind(slot_of(match[2]))
    if match := re.fullmatch(r"clue ([0-9]{1,2}) ([0-9]{1,2}|[a-z]+)(?: ([a-z]))?", text):
        about = int(match[2]) if match[2].isdigit() else COLOUR_NAMED.get(match[2])
        if about is not None:
            return Clue(int(match[1]), about, slot_of(match[3]) if match[3] else None)
    raise MalformedMove(Message("move.malformed", text=quoted(move)), number)


def _is_plain(clue: Clue) -> bool:
    return {type(clue.seat), type(clue.about), type(clue.slot or 0)} <= {int, Colour}
