"""What one seat sees, and so which moves it may make.

Legality is judged here, not in `Game`, so that no refusal can depend on a hidden card.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from three_card_hanabi.engine.board import AtTheBoard, Told
from three_card_hanabi.engine.cards import Card, Colour, Feature
from three_card_hanabi.engine.diagram import Diagram
from three_card_hanabi.engine.moves import Clue, Discard, Move, Play, slot_letter
from three_card_hanabi.engine.rules import RANGES
from three_card_hanabi.words import faults, game
from three_card_hanabi.words.grammar import either, listed

SLOTS = range(RANGES["hand_size"][-1])
PLAYS: tuple[Move, ...] = tuple(map(Play, SLOTS))
DISCARDS: tuple[Move, ...] = tuple(map(Discard, SLOTS))


@dataclass(frozen=True, slots=True, repr=False)
class View(AtTheBoard):
    """There is no field for this seat's own cards, nor for the pile."""

    seat: int
    teammates: Mapping[int, tuple[Card, ...]] = field(hash=False)  # Clockwise from this seat.

    @property
    def own(self) -> tuple[Told, ...]:
        """What this seat has been told of each of its cards, oldest first."""
        return self.board.hands[self.seat - 1]

    @property
    def legal_moves(self) -> list[Move]:
        """Empty unless it is this seat's turn."""
        if self._why_no_move():
            return []
        held = len(self.own)
        moves = [*PLAYS[:held], *DISCARDS[: held * self._may_discard()]]
        return moves + self._clues() if self.board.clue_tokens else moves

    def conceivable_moves(self) -> list[Move]:
        """The moves that these hands offer, whatever the turn and the tokens."""
        held = len(self.own)
        return [*PLAYS[:held], *DISCARDS[:held], *self._clues()]

    def marks(self, clue: Clue) -> tuple[int, ...]:
        """The slots that this clue would point to."""
        return marked_slots(self.teammates[clue.seat], clue.about)

    def unseen(self) -> Counter[Card]:
        """The cards that are in this seat's hand or in the pile."""
        cards = Counter(self.rules.cards)
        cards.subtract(turn.card for turn in self.board.history if turn.card)
        cards.subtract(card for hand in self.teammates.values() for card in hand)
        return +cards

    def why_not(self, move: Move) -> str | None:
        """Why the move is not allowed, or None if it is."""
        return self._why_no_move() or self._why_not_on_turn(move)

    def __repr__(self) -> str:
        return Diagram(self.board, self.teammates).text()

    def _repr_html_(self) -> str:
        return Diagram(self.board, self.teammates).html()

    def _why_no_move(self) -> str | None:
        if self.board.outcome:
            return faults.GAME_OVER
        return None if self.seat == self.board.to_move else faults.NOT_YOUR_TURN

    def _why_not_on_turn(self, move: Move) -> str | None:
        if isinstance(move, Clue):
            return self._why_no_clue(move)
        if move.slot not in (slots := range(len(self.own))):
            return faults.NO_SUCH_SLOT.format(
                seat=self.seat, slot=slot_letter(move.slot), slots=either(map(slot_letter, slots))
            )
        if isinstance(move, Discard) and not self._may_discard():
            return faults.TOKENS_FULL if self.rules.clue_tokens else faults.NO_DISCARDS
        return None

    def _may_discard(self) -> bool:
        return self.board.rules.may_discard(self.board.clue_tokens)

    def _clues(self) -> list[Move]:
        rules = self.board.rules
        clues: list[Move] = []
        for seat, hand in self.teammates.items():
            clues += _clues_to(seat, None if rules.empty_clues else hand, rules.features)
        return clues

    def _why_no_clue(self, clue: Clue) -> str | None:
        rules, seat = self.board.rules, clue.seat
        if seat == self.seat:
            return faults.CLUE_TO_SELF.format(seat=seat)
        if seat not in self.teammates:
            return faults.NO_SUCH_SEAT.format(seat=seat, players=rules.players)
        if clue.about not in rules.features:
            return faults.NOT_IN_GAME.format(about=_named(clue.about))
        if self.board.clue_tokens == 0:
            return faults.NO_TOKENS if rules.clue_tokens else faults.NO_CLUES
        if rules.empty_clues or clue in _clues_to(seat, self.teammates[seat], rules.features):
            return None
        if not (hand := self.teammates[seat]):
            return faults.EMPTY_HAND.format(seat=seat)
        alike = (card.colour if isinstance(clue.about, Colour) else card.number for card in hand)
        held = listed(map(_named, dict.fromkeys(alike)))
        return faults.EMPTY_CLUE.format(seat=seat, about=_named(clue.about), held=held)


@lru_cache(maxsize=4096)
def marked_slots(hand: tuple[Card, ...], about: Feature) -> tuple[int, ...]:
    return tuple(slot for slot, card in enumerate(hand) if about in card)


@lru_cache(maxsize=4096)
def _clues_to(
    seat: int, hand: tuple[Card, ...] | None, features: tuple[Feature, ...]
) -> tuple[Clue, ...]:
    """Those that mark a card of the hand, or with None, all of them."""
    held = features if hand is None else {feature for card in hand for feature in card}
    return tuple(Clue(seat, feature) for feature in features if feature in held)


def _named(feature: Feature) -> str:
    if isinstance(feature, Colour):
        return game.COLOURS[feature]
    return faults.NUMBERED.format(number=feature)
