"""From a seat's view to the batch of one game that a `Judge` weighs, and back to a move."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from three_card_hanabi.bots.bot import Choice
from three_card_hanabi.bots.learned import reasons
from three_card_hanabi.bots.learned.convention import Heard
from three_card_hanabi.bots.learned.hat_code import HatCode
from three_card_hanabi.bots.learned.hindsight import Past, reconsidered
from three_card_hanabi.bots.learned.judge import Judge
from three_card_hanabi.bots.learned.notes import FIRST_CLUE, NO_CARD, Array, Notes
from three_card_hanabi.bots.learned.plain_talk import PlainTalk
from three_card_hanabi.bots.learned.worlds import describe, imagine
from three_card_hanabi.engine import Board, Clue, Discard, Move, Play, Rules, Turn, View
from three_card_hanabi.text import English

DECK = Rules().cards
THE_GAME, NO_GAMES = np.arange(1), np.arange(0)


@cache
def _judge(name: str) -> Judge:
    return Judge.load(HatCode() if name == "team" else PlainTalk(), name)


@dataclass
class Reading:
    """One seat's notes on a game, kept so that each move is read only once."""

    judge: Judge
    rules: Rules
    seat: int

    def __post_init__(self) -> None:
        self.notes = Notes.dealt(np.array([self.rules.clue_tokens]), np.array([self.rules.lives]))
        self._ids = [[told.id for told in hand] for hand in Board.dealt(self.rules).hands]
        self.past: list[Past] = []  # The moves since our own.
        self._turns: tuple[Turn, ...] = ()
        self._faces: dict[int, int] = {}  # Of the teammates' cards, by id.

    def catch_up(self, view: View) -> "Reading":
        """Starts afresh unless the view continues the same game, so only the view ever counts."""
        history, faces = view.board.history, _teammates_cards(view)
        same = (view.rules, view.seat, history[: len(self._turns)]) == (
            self.rules,
            self.seat,
            self._turns,
        )
        if not (same and self._faces.items() <= faces.items()):
            return Reading(self.judge, view.rules, view.seat).catch_up(view)
        self._faces = faces
        for turn in history[len(self._turns) :]:
            self._read(turn)
        self._turns = history
        return self

    def hands(self, to_move: int) -> Array:
        """Our own cards are never looked up."""
        faces = [[self._faces.get(card, NO_CARD) for card in ids] for ids in self._ids]
        return np.array([faces[to_move - 1 :] + faces[: to_move - 1]])

    def _read(self, turn: Turn) -> None:
        notes, convention, move = self.notes, self.judge.convention, turn.move
        listener, hands = (self.seat - turn.seat) % 3, self.hands(turn.seat)
        made = FIRST_CLUE if isinstance(move, Clue) else move.slot + 2 * isinstance(move, Discard)
        self.past = (
            [*self.past, Past(notes.of(THE_GAME), hands[0], made, listener)] if listener else []
        )
        if isinstance(move, Clue):
            named = np.array([[card.has(move.about) for card in DECK] + [False]])
            marked = np.array([[slot in turn.slots for slot in (0, 1)]])
            clue = np.array([(move.seat - turn.seat) % 3]), named, marked
            convention.hear_clue(notes, Heard(THE_GAME, *clue, hands, listener))
            notes.clue(THE_GAME, *clue)
        else:
            assert turn.card
            discard, ids = isinstance(move, Discard), self._ids[turn.seat - 1]
            ids[:] = ids[1 - move.slot], len(DECK) - int(notes.pile[0])
            convention.see_discard(notes, THE_GAME if discard else NO_GAMES)
            notes.spend(THE_GAME, np.array([made]), np.array([DECK.index(turn.card)]))
        notes.pass_turn()


class LearnedBot:
    def __init__(self, name: str) -> None:
        self._name = name
        self._reading: Reading | None = None

    def choose(self, view: View) -> Choice:
        judge = _judge(self._name)
        self._reading = (self._reading or Reading(judge, view.rules, view.seat)).catch_up(view)
        notes, hands = self._reading.notes, self._reading.hands(view.seat)

        allowed, facts = judge.allowed(notes, hands)
        if not view.rules.may_discard(view.clue_tokens):
            allowed[0, 2:FIRST_CLUE] = False
        worlds = imagine(notes, hands)
        inputs, costs = describe(notes, worlds.game, worlds.hands, facts)
        chances, moves = judge.chances(worlds, inputs), np.flatnonzero(allowed)
        worth = judge.in_each_world(inputs, costs)[:, moves]
        if self._name == "team":
            chances = reconsidered(judge, self._reading.past, worlds, chances, worth)
        best = int(moves[(chances @ worth).argmax()])

        if best < FIRST_CLUE:
            move: Move = Play(best) if best < 2 else Discard(best - 2)
            odds = np.bincount(notes.distances[0, worlds.hands[:, 0, best % 2]], chances, 5)
            return Choice(move, English(reasons.for_spending(view, notes, best, odds)))
        signal = int(judge.convention.signal(notes, hands, np.array([best - FIRST_CLUE]))[0])
        seat = view.rules.clockwise[view.seat][signal // 4]
        clue = Clue(seat, view.teammates[seat][signal % 2][signal // 2 % 2])
        explain = reasons.for_code if self._name == "team" else reasons.for_plain_clue
        return Choice(clue, English(explain(view, notes, hands, signal)))


def _teammates_cards(view: View) -> dict[int, int]:
    """All that they hold or have held."""
    faces = {
        turn.ids[0]: DECK.index(turn.card)
        for turn in view.board.history
        if turn.card and turn.seat != view.seat
    }
    for seat, hand in view.teammates.items():
        faces |= {
            told.id: DECK.index(card)
            for told, card in zip(view.board.told(seat), hand, strict=True)
        }
    return faces
