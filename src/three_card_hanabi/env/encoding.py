"""A seat's view as a row of bits, and its moves as numbers. docs/pettingzoo.md gives the layout."""

from functools import lru_cache
from itertools import accumulate, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from three_card_hanabi.engine import Card, Clue, Discard, Move, Play, Rules, Told, View
from three_card_hanabi.engine.clues import clues_to

Bits = NDArray[np.int8]
BIT = np.dtype(np.int8)
JOIN = bytearray().join  # Not bytes, or the arrays would be read-only.
ANY_SEAT = 1  # A hand allows the same clues wherever it sits.


class Encoding:
    """Seats are counted clockwise from the observer, so one policy serves them all.

    Little changes from turn to turn, so each part's bytes are remembered, and only joined.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules, seats, hand = rules, rules.players, rules.hand_size
        self._faces = [Card(*face) for face in product(rules.palette, rules.numbers)]
        self.moves = {seat: _moves(rules, seat) for seat in rules.seats}
        self.actions = len(self.moves[1])
        self._recent = 2 * seats if rules.clue_then_play else seats  # The moves in one round.
        self.shapes = {
            "teammates": (seats - 1, hand, rules.colours, len(rules.copies)),
            "told": (seats, hand, len(rules.features) + 2),
            "last_moves": (self._recent, self.actions + hand),
            "rows": (rules.colours, len(rules.copies)),
            "discards": (rules.colours, sum(rules.copies)),
            "clue_tokens": (rules.tokens_in_play,),
            "lives": (rules.lives,),
            "pile": (rules.pile_size,),
            "turns_left": (seats,),
            "to_move": (seats,),
        }
        self.size = sum(map(prod, self.shapes.values()))
        remembered = lru_cache(maxsize=2**15)
        self._hand, self._told = remembered(self._hand_bits), remembered(self._told_bits)
        self._turn, self._rows = remembered(self._turn_bits), remembered(self._rows_bits)
        self._card, self._counts = remembered(self._card_bits), remembered(self._counts_bits)
        self._spends, self._clues = remembered(self._spend_bits), remembered(self._clue_bits)
        self._no_turn, self._no_clues = bytes(self.actions + hand), bytes(self.actions - 2 * hand)
        self._told_size = prod(self.shapes["told"][1:])
        self._first_copy = {card: rules.cards.index(card) for card in self._faces}

    def observation(self, view: View) -> dict[str, Bits]:
        board, seat, hands = view.board, view.seat, view.teammates.values()
        rules, told, tokens = board.rules, board.hands, board.clue_tokens
        players = rules.players
        waiting = None if board.outcome else (board.to_move - seat) % players

        # This is `view.legal_moves` without making them. A property test holds the two together.
        if waiting != 0:
            mask = bytearray(self.actions)
        elif rules.clue_then_play and board.must_clue:
            mask = JOIN([self._spends(0, tokens), *map(self._clues, hands)])
        else:
            clues = map(self._clues, hands) if tokens else [self._no_clues]
            mask = JOIN([self._spends(len(told[seat - 1]), tokens), *clues])

        turns, gone = [self._no_turn] * self._recent, bytearray(len(rules.cards))
        for turn in board.history[-self._recent :]:
            row = (turn.seat - seat) % players
            if rules.clue_then_play and not turn.card:
                row += players  # Or the play that follows a clue would hide it.
            turns[row] = self._turn(turn.seat, turn.move, turn.slots)
        for card in board.discards:
            gone[gone.index(0, self._first_copy[card])] = 1
        held, known = map(self._hand, hands), map(self._told, told[seat - 1 :] + told[: seat - 1])
        counts = self._counts(tokens, board.lives, board.pile_size, board.turns_left, waiting)
        bits = JOIN([*held, *known, *turns, self._rows(board.rows), gone, counts])
        return {"observation": np.frombuffer(bits, BIT), "action_mask": np.frombuffer(mask, BIT)}

    def named(self, bits: Bits) -> dict[str, Bits]:
        parts = np.split(bits, [*accumulate(map(prod, self.shapes.values()))][:-1])
        return {
            name: it.reshape(self.shapes[name]) for name, it in zip(self.shapes, parts, strict=True)
        }

    def _spend_bits(self, held: int, tokens: int) -> bytes:
        rules = self._rules
        plays = bytes(slot < held for slot in range(rules.hand_size))
        return plays + (plays if rules.may_discard(tokens) else bytes(rules.hand_size))

    def _clue_bits(self, hand: tuple[Card, ...]) -> bytes:
        rules = self._rules
        allowed = clues_to(rules, ANY_SEAT, hand)
        return bytes(clue in allowed for clue in _every_clue(rules, ANY_SEAT))

    def _hand_bits(self, hand: tuple[Card, ...]) -> bytes:
        bits = bytearray(self._rules.hand_size * len(self._faces))
        for slot, card in enumerate(hand):
            bits[slot * len(self._faces) + self._faces.index(card)] = 1
        return bytes(bits)

    def _told_bits(self, hand: tuple[Told, ...]) -> bytes:
        return b"".join(map(self._card, hand)).ljust(self._told_size, b"\0")

    def _card_bits(self, told: Told) -> bytes:
        left = {feature for face in self._faces if told.allows(face) for feature in face}
        return bytes(
            [*(it in left for it in self._rules.features), bool(told.colour), bool(told.number)]
        )

    def _turn_bits(self, seat: int, move: Move, slots: tuple[int, ...]) -> bytes:
        touched = (slot in slots for slot in range(self._rules.hand_size))
        return bytes([*(it == move for it in self.moves[seat]), *touched])

    def _rows_bits(self, rows: tuple[int, ...]) -> bytes:
        return bytes(number <= top for top in rows for number in self._rules.numbers)

    def _counts_bits(
        self, tokens: int, lives: int, pile: int, turns: int | None, to_move: int | None
    ) -> bytes:
        counts = {"clue_tokens": tokens, "lives": lives, "pile": pile, "turns_left": turns or 0}
        bits = [n < count for name, count in counts.items() for n in range(*self.shapes[name])]
        return bytes([*bits, *(n == to_move for n in range(self._rules.players))])


@lru_cache(maxsize=16)
def encoding_for(rules: Rules) -> Encoding:
    return Encoding(rules)


def _moves(rules: Rules, seat: int) -> list[Move]:
    slots = range(rules.hand_size)
    clues = (clue for other in rules.clockwise[seat] for clue in _every_clue(rules, other))
    return [*map(Play, slots), *map(Discard, slots), *clues]


def _every_clue(rules: Rules, seat: int) -> list[Clue]:
    """Those that `clue_about` forbids keep their numbers, so that one policy can meet each rule."""
    slots = range(rules.hand_size) if rules.points_at_one else [None]
    return [Clue(seat, feature, slot) for feature in rules.features for slot in slots]
