"""The rules of the game. Immutable, with no I/O, clock or randomness."""

from three_card_hanabi.engine.board import Board, Outcome, Reason, Told, Turn
from three_card_hanabi.engine.cards import Card, Colour
from three_card_hanabi.engine.errors import (
    BadDeck,
    BadRecord,
    BadRules,
    HanabiError,
    IllegalMove,
    MalformedMove,
)
from three_card_hanabi.engine.game import Game
from three_card_hanabi.engine.moves import Clue, Discard, Move, Play, read_move
from three_card_hanabi.engine.presets import read_rules
from three_card_hanabi.engine.record import Record
from three_card_hanabi.engine.rules import Rules
from three_card_hanabi.engine.settings import Actions, ClueAbout, ClueMarks, Ending, OwnCards
from three_card_hanabi.engine.view import View

__all__ = [
    "Actions", "BadDeck", "BadRecord", "BadRules", "Board", "Card", "Clue", "ClueAbout",
    "ClueMarks", "Colour", "Discard", "Ending", "Game", "HanabiError", "IllegalMove",
    "MalformedMove", "Move", "Outcome", "OwnCards", "Play", "Reason", "Record", "Rules", "Told",
    "Turn", "View", "read_move", "read_rules",
]  # fmt: skip
