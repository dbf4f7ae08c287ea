"""What a team with open hands would score from here: the lab's exact solution, looked up.

It covers the sheet's cards, hands and turns, and gives the critic a head start there. A bot asks
only about hands that it imagines.
"""

import io
import lzma
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from three_card_hanabi.bots.strong.primitives import Ints, members
from three_card_hanabi.bots.strong.state import RANKS, State, seat_after, will_move

FILE = Path(__file__).with_name("data") / "open-hands.xz"
UNIT = 1 / 128  # Of a point.
MOST_TOKENS = 4
# A key is the kernel's stage and layout. It has three bits for where each card is.
GONE, IN_PILE, WITH_MOVER = range(3)
CARD_BITS, COLOUR_BITS = 3, 12
ONE_COLOUR = (1 << COLOUR_BITS) - 1

Table = tuple[Ints, NDArray[np.int16]]
"""Sorted keys, and for each the points to come with 0 to 4 tokens."""


@cache
def load_table() -> Table:
    """Both parts are stored as steps, which compress well."""
    file = io.BytesIO(lzma.decompress(FILE.read_bytes()))
    keys, points = np.load(file).cumsum(), np.load(file).cumsum(0, dtype=np.int16)
    return keys, np.ascontiguousarray(points)  # Another layout would be compiled for afresh.


def points_to_come(state: State, table: Table) -> float:
    layout = 0
    for card in members(state.needed):
        layout |= IN_PILE << _place(card)
    for turns in range(state.players):
        seat = seat_after(state, turns)
        where = WITH_MOVER + turns if will_move(state, turns) else GONE
        for slot in range(state.held[seat]):
            card = state.card[seat, slot]
            if state.needed >> card & 1:
                layout ^= (IN_PILE ^ where) << _place(card)
    gone = False
    for card in members(state.needed):  # A card is lost with any before it that is.
        gone = (gone and state.distance[card] > 0) or layout >> _place(card) & 7 == GONE
        if gone:
            layout &= ~(7 << _place(card))

    # Colours are interchangeable, so the table holds them in order.
    red, blue, green = layout & ONE_COLOUR, layout >> 12 & ONE_COLOUR, layout >> 24
    low, high = min(red, blue, green), max(red, blue, green)
    stage = 9 - state.pile - state.turns_left
    key = stage << 36 | high << 24 | red + blue + green - low - high << 12 | low
    keys, points = table
    row, span = 0, len(keys)
    while span > 1:
        half = span // 2
        row += half * (keys[row + half] <= key)
        span -= half
    return float(points[min(state.tokens, MOST_TOKENS), row]) * UNIT


def _place(card: int) -> int:
    return COLOUR_BITS * (card // RANKS) + CARD_BITS * (card % RANKS)
