"""What a convention is: which clues may be given, and what every move implies."""

from typing import NamedTuple, Protocol

from three_card_hanabi.bots.learned.notes import Array, Notes


class Heard(NamedTuple):
    """A clue in each of some games, as one listener hears it."""

    games: Array
    seat: Array
    named: Array
    marked: Array
    hands: Array  # [game, seat, slot]
    listener: int  # That seat's cards in `hands` mean nothing.


class Convention(Protocol):
    clues: int  # How many ways to give a clue the bot chooses among.

    def offers(self, notes: Notes, hands: Array) -> tuple[Array, Array]:
        """[game, way]: which are allowed. And [game, fact]: what the network should know."""

    def signal(self, notes: Notes, hands: Array, way: Array) -> Array:
        """The clue to give."""

    def hear_clue(self, notes: Notes, heard: Heard) -> None:
        """Adds what it implies, before `notes` has taken it literally."""

    def see_discard(self, notes: Notes, games: Array) -> None:
        """Likewise."""
