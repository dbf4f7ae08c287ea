"""`random`: the floor that any other bot must beat."""

import random

from three_card_hanabi.bots.bot import Choice
from three_card_hanabi.engine import View
from three_card_hanabi.text import English, Message

BY_CHANCE = Message("reason.by-chance")


class RandomBot:
    def choose(self, view: View) -> Choice:
        return Choice(random.choice(view.legal_moves), English(BY_CHANCE))
