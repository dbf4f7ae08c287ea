"""Models of beginners, to measure a bot beside players who do not share its habits.

They are for research: no table offers them.
"""

import random

from three_card_hanabi.bots.bot import BuiltIn, Choice
from three_card_hanabi.bots.chance import RandomBot
from three_card_hanabi.bots.simple import CERTAIN, FORCED_CLUE, SimpleBot
from three_card_hanabi.engine import Clue, Discard, Play, View
from three_card_hanabi.text import Message

SLIPS = 0.1


class LiteralBot(BuiltIn):
    """Plays only certain cards, and spells out its teammates' good ones."""

    known_settings = frozenset(SimpleBot.known_settings)

    def choose(self, view: View) -> Choice:
        if not self.knows(view.rules):
            return SimpleBot().choose(view)
        board, legal, unseen = view.board, view.legal_moves, view.unseen()
        for slot, told in enumerate(view.own):
            if Play(slot) in legal and all(map(board.fits, filter(told.allows, unseen))):
                return Choice(Play(slot), CERTAIN)
        for clue in (move for move in legal if isinstance(move, Clue)):
            for slot in view.marks(clue):
                told = board.told(clue.seat)[slot]
                news = clue.about not in (told.colour, told.number)
                if news and board.fits(view.teammates[clue.seat][slot]):
                    return Choice(clue, Message("reason.spells-out"))
        unclued = (slot for slot, told in enumerate(view.own) if not (told.colour or told.number))
        discard = Discard(next(unclued, 0))
        move = discard if discard in legal else legal[-1]
        why = FORCED_CLUE if board.must_clue else Message("reason.nothing-certain")
        return Choice(move, why)


class CarelessBot(SimpleBot):
    """`simple`, but one move in ten is random."""

    def choose(self, view: View) -> Choice:
        return RandomBot().choose(view) if random.random() < SLIPS else super().choose(view)
