"""The guided game: a real game, with every move written in advance."""

from three_card_hanabi.bots import Choice
from three_card_hanabi.engine import View
from three_card_hanabi.words import lesson as words

DECK = ["G4", "B1", "R1", "G3", "R4", "B4", "B2", "R2", "G2", "G1", "B3", "R3"]
MOVES = [
    "clue 2 red", "play a", "clue 1 blue",
    "play b", "clue 1 4", "clue 2 blue",
    "discard a", "play b", "clue 1 red",
    "play a", "discard a", "clue 1 blue",
    "play b", "play b",
]  # fmt: skip


class Tutor:
    def choose(self, view: View) -> Choice:
        return Choice(MOVES[view.turn], words.SCRIPTED)
