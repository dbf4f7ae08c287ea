"""`random`: the floor that any other bot must beat."""

import random

from three_card_hanabi.bots.bot import Choice
from three_card_hanabi.engine import View
from three_card_hanabi.words import bots as words


class RandomBot:
    def choose(self, view: View) -> Choice:
        return Choice(random.choice(view.legal_moves), words.BY_CHANCE)
