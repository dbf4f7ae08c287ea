"""The ways of playing at a table. Each holds all that sets it apart from an ordinary game."""

from collections.abc import Callable
from typing import NamedTuple

from three_card_hanabi.bots import HONEST_BOTS, NAMES, Bot, Choice
from three_card_hanabi.engine import View
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.views.shapes import Kind
from three_card_hanabi.text import Message


class Guidance(NamedTuple):
    move: str  # The only one allowed.
    tip: Message


class Mode:
    kind: Kind = "game"
    gives_hints = True
    explains_clues = True
    shows_every_card = False
    in_class = False
    is_scripted = False

    def bot(self, name: str) -> Callable[[], Bot]:
        return HONEST_BOTS[name]

    def pause(self, pace: Pace, turn: int) -> float:
        """Before a bot's move."""
        return pace.bot_pause

    def guidance(self, turn: int) -> Guidance | None:
        return None

    def check_players_decide(self) -> None:
        """Refuses a rematch, or moving a seat to another device, if that is not up to them."""


class Practice(Mode):
    """Playing on from a review, with bots."""

    kind = "practice"


class Daily(Mode):
    """A day's deal, with bots."""

    kind = "daily"
    gives_hints = False  # It is chosen so that following them would reach its best score.


class Challenge(Mode):
    """A deal that a friend has played, with bots."""

    kind = "challenge"


class Show(Mode):
    """Bots alone, for anyone to watch."""

    kind = "show"
    gives_hints = False
    shows_every_card = True

    def pause(self, pace: Pace, turn: int) -> float:
        return pace.show_pause if turn else pace.bot_pause


class InClass(Mode):
    kind = "class"
    gives_hints = False
    in_class = True

    def check_players_decide(self) -> None:
        raise Refusal("in-class")


class Lesson(Mode):
    """The guided game: a real game, with every move written in advance."""

    kind = "lesson"
    is_scripted = True
    explains_clues = False  # Its tips do.
    gives_hints = False
    deck = ("G4", "B1", "R1", "G3", "R4", "B4", "B2", "R2", "G2", "G1", "B3", "R3")
    moves = (
        "clue 2 red", "play a", "clue 1 blue",
        "play b", "clue 1 4", "clue 2 blue",
        "discard a", "play b", "clue 1 red",
        "play a", "discard a", "clue 1 blue",
        "play b", "play b",
    )  # fmt: skip

    def bot(self, name: str) -> Callable[[], Bot]:
        return Tutor

    def guidance(self, turn: int) -> Guidance:
        tip = Message(f"lesson.tip-{turn}", first=NAMES[0], second=NAMES[1])
        return Guidance(self.moves[turn], tip)


class Tutor:
    def choose(self, view: View) -> Choice:
        return Choice(Lesson.moves[view.turn], Message("lesson.scripted"))


GAME, PRACTICE, SHOW, IN_CLASS, LESSON = Mode(), Practice(), Show(), InClass(), Lesson()
DAILY, CHALLENGE = Daily(), Challenge()
MODES = {mode.kind: mode for mode in (GAME, PRACTICE, SHOW, IN_CLASS, LESSON, DAILY, CHALLENGE)}
