"""`partner` and `team`. Their method is in `learned`, which is imported only when it is needed."""

from operator import attrgetter

from three_card_hanabi.bots.bot import Bot, Choice
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine import Game, Rules, View

SHAPE = attrgetter("players", "colours", "copies", "hand_size", "ending")
LEARNED = SHAPE(Rules())


def method_fits(rules: Rules) -> bool:
    """They learned the sheet's cards, hands and ending. Tokens, lives and the switches may vary."""
    return bool(SHAPE(rules) == LEARNED)


class TrainedBot:
    name: str
    _learned: Bot | None = None

    def choose(self, view: View) -> Choice:
        if not method_fits(view.rules):
            return SimpleBot().choose(view)
        if not self._learned:
            from three_card_hanabi.bots.learned.bot import LearnedBot

            self._learned = LearnedBot(self.name)
        return self._learned.choose(view)


class PartnerBot(TrainedBot):
    """Plays by conventions that a beginner would guess."""

    name = "partner"


class TeamBot(TrainedBot):
    """Plays by a code that only its copies can read."""

    name = "team"


def warm_up() -> None:
    """Loads what they have learned, so that no move has to wait for it."""
    view = Game.deal(Rules(), Rules().cards).view(1)
    for bot in (PartnerBot(), TeamBot()):
        bot.choose(view)
