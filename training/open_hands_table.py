"""Writes the kernel's open-hands solution in the form that `foresight` reads."""

import io
import lzma

import numpy as np

from three_card_hanabi.bots.learned.foresight import FILE, UNIT
from three_card_hanabi.engine import Rules
from three_card_hanabi.kernel.all_deals import Solver

HAND_SIZE_BITS = 9


def write_table() -> None:
    keys, points = [], []
    for stage, (layouts, worth) in enumerate(Solver(Rules(), False, 2).open_hands_stages()):
        # On the sheet's rules, the sizes of the hands change nothing that the stage does not.
        cards, first = np.unique(layouts >> HAND_SIZE_BITS, return_index=True)
        keys.append(stage << 36 | cards)
        points.append(np.rint(worth[first, ::-1] / UNIT).astype(np.int16))
    file = io.BytesIO()
    np.save(file, np.diff(np.concatenate(keys), prepend=0))
    np.save(file, np.diff(np.concatenate(points).T, axis=0, prepend=np.int16(0)))
    FILE.write_bytes(lzma.compress(file.getvalue()))
