"""`random`: the floor that any other bot must beat."""

import random

from three_card_hanabi.bots.bot import BuiltIn, Choice
from three_card_hanabi.engine import View
from three_card_hanabi.engine.settings import SETTINGS
from three_card_hanabi.text import Message

BY_CHANCE = Message("reason.by-chance")


class RandomBot(BuiltIn):
    known_settings = SETTINGS.keys()  # It needs only the legal moves, so it knows any setting.

    def choose(self, view: View) -> Choice:
        return Choice(random.choice(view.legal_moves), BY_CHANCE)
