"""`partner` and `team`. Their method is in `learned`, which is imported only when it is needed."""

from three_card_hanabi.bots.bot import Bot, BuiltIn, Choice
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine import Game, Rules, View


class TrainedBot(BuiltIn):
    # They learned only the usual cards, hands and ending.
    known_settings = frozenset({
        "clue_tokens", "lives",
        "discard_at_full_tokens", "token_for_finished_row", "empty_clues", "zero_on_last_life",
    })  # fmt: skip
    name: str
    _learned: Bot | None = None

    def choose(self, view: View) -> Choice:
        if not self.knows(view.rules):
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
