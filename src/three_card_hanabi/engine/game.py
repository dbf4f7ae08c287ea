"""The whole game: the board, and the deck that gives each card its face."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import accumulate

from three_card_hanabi.engine.board import AtTheBoard, Board
from three_card_hanabi.engine.cards import Card
from three_card_hanabi.engine.diagram import Diagram
from three_card_hanabi.engine.errors import HanabiError, IllegalMove
from three_card_hanabi.engine.moves import Clue, Move, Play, read_move
from three_card_hanabi.engine.rules import Rules
from three_card_hanabi.engine.view import View
from three_card_hanabi.words import faults


@dataclass(frozen=True, repr=False)
class Game(AtTheBoard):
    """Immutable: `after` returns a new game. Seats count from 1."""

    deck: tuple[Card, ...]

    @classmethod
    def deal(cls, rules: Rules, deck: Iterable[Card | str]) -> "Game":
        """`deck` is listed top first."""
        return cls(Board.dealt(rules), rules.read_deck(deck))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.board.history)

    @property
    def pile(self) -> tuple[Card, ...]:
        return self.deck[len(self.deck) - self.board.pile_size :]

    def hand(self, seat: int) -> tuple[Card, ...]:
        self._check_seat(seat)
        return tuple(self.deck[told.id] for told in self.board.told(seat))

    def view(self, seat: int) -> View:
        self._check_seat(seat)
        teammates = {other: self.hand(other) for other in self.board.seats_after(seat)}
        return View(self.board, seat, teammates)

    def after(self, move: Move | str) -> "Game":
        """The game once the seat on turn has moved. Raises `MalformedMove` or `IllegalMove`."""
        move, view = read_move(move, self.turn + 1), self.view(self.to_move)
        if reason := view.why_not(move):
            raise IllegalMove(reason, self.turn + 1)
        if isinstance(move, Clue):
            return Game(self.board.after_clue(move, view.marks(move)), self.deck)
        card = self.deck[view.own[move.slot].id]
        if isinstance(move, Play):
            return Game(self.board.after_play(move, card), self.deck)
        return Game(self.board.after_discard(move, card), self.deck)

    def positions(self) -> list["Game"]:
        """The deal, then the game after each move."""
        return list(accumulate(self.moves, Game.after, initial=Game.deal(self.rules, self.deck)))

    def stop(self, *, forfeit: bool = False) -> "Game":
        """The game ended early: as it stands, or forfeited for a score of 0."""
        if self.outcome:
            return self
        return Game(replace(self.board, stopped=True, forfeited=forfeit), self.deck)

    def __repr__(self) -> str:
        return self._diagram().text()

    def _repr_html_(self) -> str:
        return self._diagram().html()

    def _diagram(self) -> Diagram:
        return Diagram(self.board, {seat: self.hand(seat) for seat in self.rules.seats})

    def _check_seat(self, seat: int) -> None:
        if seat not in self.rules.seats:
            raise HanabiError(faults.NO_SUCH_SEAT.format(seat=seat, players=self.rules.players))
