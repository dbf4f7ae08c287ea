"""`random`: the floor that any other bot must beat."""

from random import Random

from three_card_hanabi.bots.bot import Choice
from three_card_hanabi.engine import View
from three_card_hanabi.words import bots as words


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._dice = Random(seed)

    def choose(self, view: View) -> Choice:
        return Choice(self._dice.choice(view.legal_moves), words.BY_CHANCE)
