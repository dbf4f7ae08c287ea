"""Between the engine's objects and the kernel's integers.

A card is `colour * A_COLOUR + number`. A hand is a set of bits, one for each place in the deck, so
its lowest bit is its oldest card. A move is its place in this list: the plays, the discards, then
each seat's clues. Those are the colours and then the numbers, or where a clue points at one card,
each slot's colour and its number. Seats count from 0.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import numpy as np

from three_card_hanabi.engine import Card, Clue, Discard, Ending, Game, Move, Play, Rules
from three_card_hanabi.engine.cards import PLACES
from three_card_hanabi.engine.settings import ABOUT_TALKING, SETTINGS
from three_card_hanabi.kernel.compiling import Ints

BITS = 63
MOST_SEATS = 6
COLOUR_SHIFT = 3
A_COLOUR = 1 << COLOUR_SHIFT
NUMBER_MASK = A_COLOUR - 1
KNOWN_SETTINGS = frozenset({
    "players", "colours", "copies", "hand_size", "clue_tokens", "lives", "ending",
    "discard_at_full_tokens", "token_for_finished_row", "empty_clues", "zero_on_last_life",
    "clue_about", "clue_marks", "own_cards", "actions",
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
    clued: int  # Whether the seat on turn has given the clue that comes before its play.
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
    points_at_one: bool
    clue_then_play: bool
    clues_a_seat: int
    nameable: int  # A bit for each of a seat's clues that `clue_about` allows.


def fits_kernel(rules: Rules) -> bool:
    """Whether it knows these rules, and the deck and the list of moves each fit in one integer."""
    moves = 2 * rules.hand_size + rules.players * _clues_a_seat(rules)
    return rules.changed <= KNOWN_SETTINGS and max(len(rules.cards), moves) <= BITS


def longest_game(rules: Rules) -> int:
    """Each move but a clue uses up a card, and each card earns at most one clue."""
    return 2 * len(rules.cards) + rules.clue_tokens


def with_every_card_seen(rules: Rules) -> Rules:
    """The same game, for players who see every hand and so have nothing to tell each other.

    A clue is then only a way to pass. One that comes before a play is not even that.
    """
    plain = replace(rules, **{key: SETTINGS[key].default for key in ABOUT_TALKING})
    if rules.clue_then_play:
        return replace(plain, clue_tokens=0, discard_at_full_tokens=False)
    return plain


@lru_cache(maxsize=64)
def pack_rules(rules: Rules) -> PackedRules:
    nameable = [feature in rules.nameable for feature in rules.features]
    if rules.points_at_one:
        nameable = [nameable[0], nameable[-1]] * rules.hand_size  # A colour, and a number.
    settings: dict[str, Any] = with_every_card_seen(rules).settings() | {
        "numbers": len(rules.copies),
        "cards": len(rules.cards),
        "play_out": rules.ending is Ending.PLAY_OUT,
        "points_at_one": rules.points_at_one,
        "clue_then_play": rules.clue_then_play,
        "clues_a_seat": _clues_a_seat(rules),
        "nameable": sum(allowed << place for place, allowed in enumerate(nameable)),
    }
    return PackedRules(*(settings[field] for field in PackedRules._fields))


def pack_cards(cards: Iterable[Card]) -> Ints:
    return np.array([PLACES[card.colour] * A_COLOUR + card.number for card in cards], np.int64)


def pack_move(rules: Rules, move: Move) -> int:
    if isinstance(move, Play):
        return move.slot
    if isinstance(move, Discard):
        return rules.hand_size + move.slot
    if move.slot is None:
        clue = rules.features.index(move.about)
    else:
        clue = 2 * move.slot + (move.about in rules.numbers)
    return 2 * rules.hand_size + (move.seat - 1) * _clues_a_seat(rules) + clue


def unpack_move(game: Game, move: int) -> Move:
    rules, size = game.rules, game.rules.hand_size
    if move < 2 * size:
        return Play(move) if move < size else Discard(move - size)
    seat, clue = divmod(move - 2 * size, _clues_a_seat(rules))
    if not rules.points_at_one:
        return Clue(seat + 1, rules.features[clue])
    slot, names_number = divmod(clue, 2)
    card = game.hands[seat][slot]
    return Clue(seat + 1, card.number if names_number else card.colour, slot)


def _clues_a_seat(rules: Rules) -> int:
    return 2 * rules.hand_size if rules.points_at_one else len(rules.features)


def replayed(game: Game, moves: Iterable[int]) -> Game:
    """The engine checks each move, so a line from the kernel is never taken on trust."""
    for move in moves:
        game = game.after(unpack_move(game, int(move)))
    return game
