"""From one seat's view to a move and its reason."""

from collections.abc import Callable, Iterable

from three_card_hanabi.bots.beginners import CarelessBot, LiteralBot
from three_card_hanabi.bots.bot import Bot, Choice
from three_card_hanabi.bots.chance import RandomBot
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.bots.trained import PartnerBot, TeamBot
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import Message, quoted, suggestion

__all__ = [
    "DEFAULT_BOT", "HONEST_BOTS", "NAMES", "RESEARCH_BOTS", "Bot", "Choice", "UnknownBot",
    "bot_name", "honest_bot",
]  # fmt: skip

HONEST_BOTS: dict[str, Callable[[], Bot]] = {
    "team": TeamBot,
    "partner": PartnerBot,
    "simple": SimpleBot,
    "random": RandomBot,
}
# The same, and the model beginners, which no table offers.
RESEARCH_BOTS: dict[str, Callable[[], Bot]] = {
    **HONEST_BOTS,
    "literal": LiteralBot,
    "careless": CarelessBot,
}
DEFAULT_BOT = "partner"
NAMES = ("Comet", "Sparkler", "Rocket", "Pinwheel", "Lantern", "Ember")  # At a table.


class UnknownBot(HanabiError):
    @classmethod
    def called(cls, name: str, known: Iterable[str] = HONEST_BOTS) -> "UnknownBot":
        return cls(Message("bot.unknown", name=quoted(name), suggestion=suggestion(name, known)))


def bot_name(typed: str) -> str:
    """A built-in bot's name in any case. Someone's `module:Class`, or a try at one, stays."""
    name = typed if ":" in typed or "." in typed else typed.strip().lower().replace("_", "-")
    return DEFAULT_BOT if name == "default" else name


def honest_bot(typed: str) -> str:
    """Its proper name, if it is one that may sit with people."""
    if (name := bot_name(typed)) not in HONEST_BOTS:
        raise UnknownBot.called(name)
    return name
