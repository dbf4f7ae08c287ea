"""What a bot is."""

from collections.abc import Set
from dataclasses import dataclass
from typing import ClassVar, Protocol

from three_card_hanabi.engine import Move, Rules, View


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move | str
    why: str = ""  # It may name a teammate's cards, so a table never shows it during play.


class Bot(Protocol):
    def choose(self, view: View) -> Choice:
        """A legal move for the seat on turn, whose view this is."""


def hint_from(bot: Bot, view: View) -> Choice:
    """Its choice, with the reason said to the player if the bot has a `hint` method for that."""
    choice: Choice = getattr(bot, "hint", bot.choose)(view)
    return choice


class BuiltIn:
    """One of ours. Where a setting that it does not know is changed, a simpler bot plays for it."""

    known_settings: ClassVar[Set[str]]

    @classmethod
    def knows(cls, rules: Rules) -> bool:
        return rules.changed <= cls.known_settings
