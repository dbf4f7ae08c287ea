"""What everyone at the table knows, and how each move changes it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from three_card_hanabi.engine.cards import COLOURS, Card, Colour, Feature
from three_card_hanabi.engine.moves import Clue, Discard, Move, Play
from three_card_hanabi.engine.rules import Ending, Rules


@dataclass(frozen=True, slots=True)
class Told:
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


@dataclass(frozen=True, slots=True)
class Turn:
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


@dataclass(frozen=True, slots=True)
class Board:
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
    stopped: bool = False
    forfeited: bool = False  # Stopped, and scored as 0.

    @classmethod
    def dealt(cls, rules: Rules) -> Self:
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
        return self.rows[COLOURS.index(colour)]

    def fits(self, card: Card) -> bool:
        return card.number == self.row(card.colour) + 1

    def still_needs(self, card: Card) -> bool:
        """Whether its row has yet to reach this card, and still can."""
        below = range(self.row(card.colour) + 1, card.number)
        return card.number > self.row(card.colour) and all(
            self.discards.count(Card(card.colour, number)) < self.rules.copies[number - 1]
            for number in below
        )

    def seats_after(self, seat: int) -> list[int]:
        """The other seats, clockwise from this one."""
        return [*range(seat + 1, self.rules.players + 1), *range(1, seat)]

    @property
    def score(self) -> int:
        lost = self.forfeited or (self.lives == 0 and self.rules.zero_on_last_life)
        return 0 if lost else sum(self.rows)

    @property
    def outcome(self) -> Outcome | None:
        if self.lives == 0:
            reason = Reason.NO_LIVES
        elif min(self.rows) == len(self.rules.copies):
            reason = Reason.ROWS_COMPLETE
        elif self.turns_left == 0:
            reason = Reason.LAST_ROUND
        elif not any(self.hands):
            reason = Reason.HANDS_EMPTY
        elif self.stopped:
            reason = Reason.FORFEITED if self.forfeited else Reason.STOPPED
        else:
            return None
        return Outcome(self.score, reason)

    def after_clue(self, clue: Clue, marked: tuple[int, ...]) -> "Board":
        hand = tuple(
            told.after_clue(clue.about, marked=slot in marked)
            for slot, told in enumerate(self.told(clue.seat))
        )
        board = replace(self, hands=self._with(clue.seat, hand), clue_tokens=self.clue_tokens - 1)
        ids = tuple(hand[slot].id for slot in marked)
        return board._passed_on(Turn(self.to_move, clue, marked, ids), self.pile_size)

    def after_discard(self, discard: Discard, card: Card) -> "Board":
        board = replace(self, discards=(*self.discards, card), clue_tokens=self._token_back())
        return board._drawn(discard, card, fitted=False)

    def after_play(self, play: Play, card: Card) -> "Board":
        if not self.fits(card):
            board = replace(self, discards=(*self.discards, card), lives=self.lives - 1)
            return board._drawn(play, card, fitted=False)
        rules = self.rules
        rows = tuple(self.row(colour) + (colour is card.colour) for colour in rules.palette)
        rewarded = rules.token_for_finished_row and card.number == rules.numbers[-1]
        tokens = self._token_back() if rewarded else self.clue_tokens
        return replace(self, rows=rows, clue_tokens=tokens)._drawn(play, card, fitted=True)

    def _token_back(self) -> int:
        return min(self.clue_tokens + 1, self.rules.clue_tokens)

    def _with(self, seat: int, hand: tuple[Told, ...]) -> tuple[tuple[Told, ...], ...]:
        return (*self.hands[: seat - 1], hand, *self.hands[seat:])

    def _drawn(self, move: Play | Discard, card: Card, *, fitted: bool) -> "Board":
        """The card leaves the hand, and another replaces it unless that move ended the game."""
        hand, pile_size = list(self.told(self.to_move)), self.pile_size
        turn = Turn(self.to_move, move, (move.slot,), (hand.pop(move.slot).id,), card, fitted)
        if pile_size and not self.outcome:
            hand.append(Told(len(self.rules.cards) - pile_size))
            pile_size -= 1
        board = replace(self, hands=self._with(self.to_move, tuple(hand)))
        return board._passed_on(turn, pile_size)

    def _passed_on(self, turn: Turn, pile_size: int) -> "Board":
        counting = self.turns_left
        holders = (seat for seat in self.seats_after(self.to_move) if self.told(seat))
        return replace(
            self,
            pile_size=pile_size,
            turns_left=_last_round(self.rules, pile_size) if counting is None else counting - 1,
            to_move=next(holders, self.to_move),
            history=(*self.history, turn),
        )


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
