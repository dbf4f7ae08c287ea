"""The settings of a game, and the deck that they call for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from typing import Any

from three_card_hanabi.engine.cards import COLOURS, Card, Colour, Feature
from three_card_hanabi.engine.errors import BadDeck, BadRules
from three_card_hanabi.words import faults
from three_card_hanabi.words.game import CARDS
from three_card_hanabi.words.grammar import counted, either, listed, quoted

RANGES = {
    "players": range(2, 7),
    "colours": range(1, len(COLOURS) + 1),
    "hand_size": range(1, 7),
    "clue_tokens": range(13),
    "lives": range(1, 6),
}
NUMBERS = range(1, 6)
COPIES = range(1, 4)
SWITCHES = ("discard_at_full_tokens", "token_for_finished_row", "empty_clues", "zero_on_last_life")
MOST_DECK_FAULTS_NAMED = 12


class Ending(StrEnum):
    ONE_MORE_TURN = "one-more-turn"
    PLAY_OUT = "play-out"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """With no setting given, the sheet's game. Impossible settings raise `BadRules`."""

    players: int = 3
    colours: int = 3
    copies: tuple[int, ...] = (1, 1, 1, 1)
    hand_size: int = 2
    clue_tokens: int = 4
    lives: int = 3
    discard_at_full_tokens: bool = True
    token_for_finished_row: bool = False
    empty_clues: bool = False
    zero_on_last_life: bool = False
    ending: Ending = Ending.ONE_MORE_TURN

    def __post_init__(self) -> None:
        for key, value in vars(self).items():
            _check_setting(key, value)
        # JSON gives a list and a string; equal rules must compare and hash as equal.
        object.__setattr__(self, "copies", tuple(self.copies))
        object.__setattr__(self, "ending", Ending(self.ending))
        if self.pile_size < 0:
            needed, size = self.players * self.hand_size, len(self.cards)
            facts = {"players": self.players, "hand": counted(self.hand_size, CARDS)}
            raise BadRules(faults.DECK_TOO_SMALL.format(**facts, needed=needed, size=size))

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def numbers(self) -> range:
        return range(1, len(self.copies) + 1)

    @property
    def palette(self) -> tuple[Colour, ...]:
        return COLOURS[: self.colours]

    @cached_property
    def clockwise(self) -> dict[int, tuple[int, ...]]:
        """For each seat, the others, starting from the next to move."""
        return {seat: (*self.seats[seat:], *self.seats[: seat - 1]) for seat in self.seats}

    @cached_property
    def features(self) -> tuple[Feature, ...]:
        return (*self.palette, *self.numbers)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck, in order."""
        return tuple(
            Card(colour, number)
            for colour in self.palette
            for number, copies in enumerate(self.copies, start=1)
            for _ in range(copies)
        )

    @cached_property
    def _sorted_cards(self) -> list[Card]:
        return sorted(self.cards)

    @property
    def pile_size(self) -> int:
        """How many cards the deal leaves."""
        return len(self.cards) - self.players * self.hand_size

    @property
    def max_score(self) -> int:
        """Every play draws a card, so the pile may run out before the rows can be filled."""
        full_rows = self.colours * len(self.copies)
        if self.ending is Ending.PLAY_OUT:
            return full_rows
        return min(full_rows, self.pile_size + self.players)

    def may_discard(self, clue_tokens: int) -> bool:
        return self.discard_at_full_tokens or clue_tokens < self.clue_tokens

    def settings(self) -> dict[str, Any]:
        """Every setting, as JSON holds it."""
        settings = {field.name: getattr(self, field.name) for field in fields(self)}
        return settings | {"copies": list(self.copies), "ending": self.ending.value}

    def changes(self) -> dict[str, Any]:
        """The settings that differ from the sheet's."""
        sheet = Rules().settings()
        return {key: value for key, value in self.settings().items() if value != sheet[key]}

    def read_deck(self, cards: Iterable[object]) -> tuple[Card, ...]:
        """Takes cards or their notation, and insists that they are exactly this game's."""
        deck = tuple([card if isinstance(card, Card) else Card.parse(card) for card in cards])
        if sorted(deck) == self._sorted_cards:
            return deck
        have, want = Counter(deck), Counter(self.cards)
        wrong = [
            (faults.CARD_REPEATED if card in want else faults.CARD_FOREIGN).format(
                card=card, count=have[card], copies=want[card]
            )
            for card in have - want
        ] + [faults.CARD_MISSING.format(card=card) for card in want - have]
        raise BadDeck(faults.BAD_DECK.format(faults=listed(wrong[:MOST_DECK_FAULTS_NAMED])))


def _check_setting(key: str, value: object) -> None:
    if key in RANGES and not _within(value, allowed := RANGES[key]):
        fault = faults.NOT_IN_RANGE.format(
            key=key, low=allowed[0], high=allowed[-1], value=quoted(value)
        )
    elif key in SWITCHES and not isinstance(value, bool):
        fault = faults.NOT_A_SWITCH.format(key=key, value=quoted(value))
    elif key == "ending" and value not in list(Ending):
        fault = faults.NOT_AN_ENDING.format(endings=either(Ending), value=quoted(value))
    elif key == "copies" and not (
        isinstance(value, list | tuple)
        and len(value) in NUMBERS
        and all(_within(copies, COPIES) for copies in value)
    ):
        fault = faults.BAD_COPIES.format(
            numbers=NUMBERS[-1], copies=COPIES[-1], value=quoted(value)
        )
    else:
        return
    raise BadRules(fault)


def _within(value: object, allowed: range) -> bool:
    return type(value) is int and value in allowed  # isinstance would let True through.
