"""Writes the kernel's open-hands solution in the form that `bots.strong.open_hands` reads."""

import io
import lzma

import numpy as np

from three_card_hanabi.bots.strong.open_hands import FILE, UNIT
from three_card_hanabi.engine import Rules
from three_card_hanabi.kernel.all_deals import Solver
from three_card_hanabi.kernel.layouts import FIELD_BITS

HAND_SIZE_BITS = FIELD_BITS * Rules().players
CARD_BITS = FIELD_BITS * len(Rules().cards)


def write_table() -> None:
    keys, points = [], []
    for stage, (layouts, worth) in enumerate(
        Solver(Rules(), known_deck=False, jobs=2).open_hands_stages()
    ):
        # On the usual rules, the sizes of the hands change nothing that the stage does not.
        cards, first = np.unique(layouts >> HAND_SIZE_BITS, return_index=True)
        keys.append(stage << CARD_BITS | cards)
        points.append(np.rint(worth[first, ::-1] / UNIT).astype(np.int16))
    file = io.BytesIO()
    np.save(file, np.diff(np.concatenate(keys), prepend=0))
    np.save(file, np.diff(np.concatenate(points).T, axis=0, prepend=np.int16(0)))
    FILE.write_bytes(lzma.compress(file.getvalue()))
