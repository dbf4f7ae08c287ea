"""Between the engine's objects and the kernel's integers.

A card is `colour * A_COLOUR + number`. A hand is a set of bits, one for each place in the deck, so
its lowest bit is its oldest card. A move is its place in this list: the plays, the discards, then
for each seat, the colours and the numbers. Seats count from 0.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

import numpy as np

from three_card_hanabi.engine import Card, Clue, Discard, Ending, Game, Move, Play, Rules
from three_card_hanabi.engine.cards import PLACES
from three_card_hanabi.kernel.compiling import Ints

BITS = 63
MOST_SEATS = 6
COLOUR_SHIFT = 3
A_COLOUR = 1 << COLOUR_SHIFT
NUMBER_MASK = A_COLOUR - 1
KNOWN_SETTINGS = frozenset({
    "players", "colours", "copies", "hand_size", "clue_tokens", "lives", "ending",
    "discard_at_full_tokens", "token_for_finished_row", "empty_clues", "zero_on_last_life",
})  # fmt: skip


class Position(Protocol):
    """A record of the dtype `POSITION`, as compiled code sees it."""

    hands: Ints
    clues: int  # A bit for each clue that the hands allow, seat by seat.
    fitting: int  # A bit for the next card of each row.
    score: int
    clue_tokens: int
    lives: int
    drawn: int
    to_move: int
    turns_left: int
    over: int


POSITION = np.dtype(
    [(name, np.int64, MOST_SEATS if name == "hands" else ()) for name in Position.__annotations__]
)


class PackedRules(NamedTuple):
    """An argument, not a constant, so that changing a setting compiles nothing."""

    players: int
    colours: int
    numbers: int
    cards: int
    hand_size: int
    clue_tokens: int
    lives: int
    discard_at_full_tokens: bool
    token_for_finished_row: bool
    empty_clues: bool
    zero_on_last_life: bool
    play_out: bool


def fits_kernel(rules: Rules) -> bool:
    """Whether it knows these rules, and the deck and the list of moves each fit in one integer."""
    moves = 2 * rules.hand_size + rules.players * len(rules.features)
    return rules.changed <= KNOWN_SETTINGS and max(len(rules.cards), moves) <= BITS


def longest_game(rules: Rules) -> int:
    """Each move but a clue uses up a card, and each card wins back at most one token."""
    return 2 * len(rules.cards) + rules.clue_tokens


def pack_rules(rules: Rules) -> PackedRules:
    settings: dict[str, Any] = rules.settings() | {
        "numbers": len(rules.copies),
        "cards": len(rules.cards),
        "play_out": rules.ending is Ending.PLAY_OUT,
    }
    return PackedRules(*(settings[field] for field in PackedRules._fields))


def pack_cards(cards: Iterable[Card]) -> Ints:
    return np.array([PLACES[card.colour] * A_COLOUR + card.number for card in cards], np.int64)


def pack_move(rules: Rules, move: Move) -> int:
    if isinstance(move, Play):
        return move.slot
    if isinstance(move, Discard):
        return rules.hand_size + move.slot
    return (
        2 * rules.hand_size
        + (move.seat - 1) * len(rules.features)
        + rules.features.index(move.about)
    )


def unpack_move(game: Game, move: int) -> Move:
    size, features = game.rules.hand_size, game.rules.features
    if move < 2 * size:
        return Play(move) if move < size else Discard(move - size)
    seat, feature = divmod(move - 2 * size, len(features))
    return Clue(seat + 1, features[feature])


def replayed(game: Game, moves: Iterable[int]) -> Game:
    """The engine checks each move, so a line from the kernel is never taken on trust."""
    for move in moves:
        game = game.after(unpack_move(game, int(move)))
    return game
