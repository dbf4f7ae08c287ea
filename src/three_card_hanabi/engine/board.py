"""What everyone at the table knows, and how each move changes it.

These are named tuples because they are made and hashed several times faster than dataclasses.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from three_card_hanabi.engine.cards import PLACES, Card, Colour, Feature
from three_card_hanabi.engine.moves import Clue, Discard, Move, Play
from three_card_hanabi.engine.rules import Ending, Rules


class Told(NamedTuple):
    """A card in a hand, as its holder knows it from clues.

    `id` is the order in which it was dealt, so it follows the card and says nothing of its face.
    """

    id: int
    colour: Colour | None = None
    number: int | None = None
    is_not: tuple[Feature, ...] = ()

    def allows(self, card: Card) -> bool:
        return (
            self.colour in (None, card.colour)
            and self.number in (None, card.number)
            and card.colour not in self.is_not
            and card.number not in self.is_not
        )

    def after_clue(self, about: Feature, *, marked: bool) -> "Told":
        if not marked:
            is_not = self.is_not if about in self.is_not else (*self.is_not, about)
            return Told(self.id, self.colour, self.number, is_not)
        if isinstance(about, Colour):
            return Told(self.id, about, self.number, self.is_not)
        return Told(self.id, self.colour, about, self.is_not)


class Turn(NamedTuple):
    """A move that was made, with all that it showed."""

    seat: int
    move: Move
    slots: tuple[int, ...]  # The cards that it marked, or the one that it took from the hand,
    ids: tuple[int, ...]  # and their ids.
    card: Card | None = None
    fitted: bool = False


class Reason(StrEnum):
    NO_LIVES = "no-lives"
    ROWS_COMPLETE = "rows-complete"
    LAST_ROUND = "last-round"
    HANDS_EMPTY = "hands-empty"
    STOPPED = "stopped"
    FORFEITED = "forfeited"


@dataclass(frozen=True, slots=True)
class Outcome:
    score: int
    reason: Reason


class Board(NamedTuple):
    """Holds no hidden card. Its `after_…` methods trust `Game` to have checked the move."""

    rules: Rules
    hands: tuple[tuple[Told, ...], ...]
    rows: tuple[int, ...]  # The top number of each colour.
    clue_tokens: int
    lives: int
    pile_size: int
    turns_left: int | None  # None until the last round.
    to_move: int = 1
    discards: tuple[Card, ...] = ()
    history: tuple[Turn, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    @lru_cache(maxsize=64)
    def dealt(cls, rules: Rules) -> "Board":
        size = rules.hand_size
        return cls(
            rules,
            hands=tuple(
                tuple(Told(first + slot) for slot in range(size))
                for first in range(0, rules.players * size, size)
            ),
            rows=(0,) * rules.colours,
            clue_tokens=rules.clue_tokens,
            lives=rules.lives,
            pile_size=rules.pile_size,
            turns_left=_last_round(rules, rules.pile_size),
        )

    def told(self, seat: int) -> tuple[Told, ...]:
        return self.hands[seat - 1]

    def row(self, colour: Colour) -> int:
        return self.rows[PLACES[colour]]

    def fits(self, card: Card) -> bool:
        return card.number == self.row(card.colour) + 1

    def still_needs(self, card: Card) -> bool:
        """Whether its row has yet to reach this card, and still can."""
        below = range(self.row(card.colour) + 1, card.number)
        return card.number > self.row(card.colour) and all(
            self.discards.count(Card(card.colour, number)) < self.rules.copies[number - 1]
            for number in below
        )

    @property
    def score(self) -> int:
        return self.outcome.score if self.outcome else sum(self.rows)

    @property
    def stopped(self) -> bool:
        return self.forfeited or self.outcome == Outcome(self.score, Reason.STOPPED)

    @property
    def forfeited(self) -> bool:
        return self.outcome == Outcome(0, Reason.FORFEITED)

    def after_clue(self, clue: Clue, marked: tuple[int, ...]) -> "Board":
        hand = [
            told.after_clue(clue.about, marked=slot in marked)
            for slot, told in enumerate(self.told(clue.seat))
        ]
        turn = Turn(self.to_move, clue, marked, tuple([hand[slot].id for slot in marked]))
        return self._passed_on(turn, clue.seat, hand, self.clue_tokens - 1, self.pile_size)

    def after_discard(self, discard: Discard, card: Card) -> "Board":
        board = self._replace(discards=(*self.discards, card))
        return board._drawn(discard, card, self._token_back(), fitted=False)

    def after_play(self, play: Play, card: Card) -> "Board":
        if not self.fits(card):
            board = self._replace(discards=(*self.discards, card), lives=self.lives - 1)
            return board._drawn(play, card, self.clue_tokens, fitted=False)
        rows = list(self.rows)
        rows[PLACES[card.colour]] = card.number
        rewarded = self.rules.token_for_finished_row and card.number == len(self.rules.copies)
        tokens = self._token_back() if rewarded else self.clue_tokens
        return self._replace(rows=tuple(rows))._drawn(play, card, tokens, fitted=True)

    def _token_back(self) -> int:
        return min(self.clue_tokens + 1, self.rules.clue_tokens)

    def _drawn(self, move: Play | Discard, card: Card, tokens: int, *, fitted: bool) -> "Board":
        """The card leaves the hand, and another replaces it unless that move ended the game."""
        hand, pile_size = list(self.told(self.to_move)), self.pile_size
        turn = Turn(self.to_move, move, (move.slot,), (hand.pop(move.slot).id,), card, fitted)
        if pile_size and not self._sudden_end():
            hand.append(Told(len(self.rules.cards) - pile_size))
            pile_size -= 1
        return self._passed_on(turn, self.to_move, hand, tokens, pile_size)

    def _passed_on(
        self, turn: Turn, seat: int, hand: list[Told], tokens: int, pile_size: int
    ) -> "Board":
        """With that seat's new hand, and the turn passed to the next seat that holds a card."""
        rules, hands, left = self.rules, list(self.hands), self.turns_left
        hands[seat - 1] = tuple(hand)
        for to_move in (*rules.clockwise[self.to_move], self.to_move):
            if hands[to_move - 1]:
                break
        left = _last_round(rules, pile_size) if left is None else left - 1
        counts, history = (tokens, self.lives, pile_size, left, to_move), (*self.history, turn)
        # A clue changes neither the lives nor the rows.
        outcome = self._sudden_end() if turn.card else None
        if not outcome and (left == 0 or not hands[to_move - 1]):
            outcome = Outcome(self.score, Reason.LAST_ROUND if left == 0 else Reason.HANDS_EMPTY)
        return Board(rules, tuple(hands), self.rows, *counts, self.discards, history, outcome)

    def _sudden_end(self) -> Outcome | None:
        if not self.lives:
            return Outcome(0 if self.rules.zero_on_last_life else self.score, Reason.NO_LIVES)
        if self.rows.count(len(self.rules.copies)) == len(self.rows):
            return Outcome(self.score, Reason.ROWS_COMPLETE)
        return None


def _last_round(rules: Rules, pile_size: int) -> int | None:
    """The turns left, if an empty pile starts the last round."""
    return rules.players if pile_size == 0 and rules.ending is Ending.ONE_MORE_TURN else None


@dataclass(frozen=True, repr=False)
class AtTheBoard:
    """The board's main facts, within reach of both a game and a view."""

    board: Board

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def turn(self) -> int:
        """How many moves have been made."""
        return len(self.board.history)

    @property
    def to_move(self) -> int:
        return self.board.to_move

    @property
    def rows(self) -> dict[Colour, int]:
        """The top number of each colour."""
        return dict(zip(self.rules.palette, self.board.rows, strict=True))

    @property
    def clue_tokens(self) -> int:
        return self.board.clue_tokens

    @property
    def lives(self) -> int:
        return self.board.lives

    @property
    def discards(self) -> tuple[Card, ...]:
        return self.board.discards

    @property
    def score(self) -> int:
        return self.board.score

    @property
    def outcome(self) -> Outcome | None:
        return self.board.outcome
