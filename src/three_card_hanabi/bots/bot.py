"""What a bot is."""

from dataclasses import dataclass
from typing import Protocol

from three_card_hanabi.engine import Move, View


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move | str
    why: str = ""  # It may name a teammate's cards, so a table never shows it during play.


class Bot(Protocol):
    def choose(self, view: View) -> Choice:
        """A legal move for the seat on turn, whose view this is."""
