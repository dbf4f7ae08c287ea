"""Models of beginners, to see how the bots fare beside players who do not share their habits."""

import random

from three_card_hanabi import Choice, View
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine import Clue, Discard, Play


class Literal:
    """Plays only certain cards, and spells out its teammates' good ones."""

    def choose(self, view: View) -> Choice:
        board, legal = view.board, view.legal_moves
        could_be = [[card for card in view.unseen() if told.allows(card)] for told in view.own]
        for slot, cards in enumerate(could_be):
            if all(map(board.fits, cards)):
                return Choice(Play(slot))
        for clue in (move for move in legal if isinstance(move, Clue)):
            for slot in view.marks(clue):
                told = board.told(clue.seat)[slot]
                news = clue.about not in (told.colour, told.number)
                if news and board.fits(view.teammates[clue.seat][slot]):
                    return Choice(clue)
        unclued = (slot for slot, told in enumerate(view.own) if not (told.colour or told.number))
        discard = Discard(next(unclued, 0))
        return Choice(discard if discard in legal else legal[-1])


class Careless(SimpleBot):
    """`simple`, but one move in ten is random."""

    def choose(self, view: View) -> Choice:
        slips = random.random() < 0.1
        return Choice(random.choice(view.legal_moves)) if slips else super().choose(view)
