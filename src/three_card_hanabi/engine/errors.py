"""What the engine refuses. Every message is fit to show to a person."""

from three_card_hanabi.text import Message, Text


class HanabiError(ValueError):
    """Bad input of any kind. `str` says why in English, and `message` in any language."""

    def __init__(self, message: Text = "", *more: object) -> None:
        super().__init__(str(message), *more)
        self.message = message if isinstance(message, Message) else str(self)


class BadRules(HanabiError):
    """A setting is unknown, out of range, or impossible beside the others."""


class BadDeck(HanabiError):
    """A card is unreadable, missing, repeated, or from another game."""


class BadRecord(HanabiError):
    """The text is not a record."""


class MoveError(HanabiError):
    """A refused move. `number` counts from 1, and is None outside a game."""

    def __init__(self, reason: Text, number: int | None = None) -> None:
        super().__init__(Message("move.at", number=number, reason=reason) if number else reason)
        self.reason = str(reason)
        self.number = number


class MalformedMove(MoveError):
    """This is not a move in any game."""


class IllegalMove(MoveError):
    """This is a move, but the rules do not allow it now."""
