"""From one seat's view to a move and its reason."""

from collections.abc import Callable

from three_card_hanabi.bots.bot import Bot, Choice
from three_card_hanabi.bots.chance import RandomBot
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.bots.trained import PartnerBot, TeamBot

__all__ = ["DEFAULT_BOT", "HONEST_BOTS", "Bot", "Choice"]

HONEST_BOTS: dict[str, Callable[[], Bot]] = {
    "team": TeamBot,
    "partner": PartnerBot,
    "simple": SimpleBot,
    "random": RandomBot,
}
DEFAULT_BOT = "partner"
