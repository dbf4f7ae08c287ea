"""What a position is worth, from the worth of those that follow it: the two bounds' inner loops.

With open hands, the team picks a move and then the pile decides: the best of the averages.
With a known deck, the pile decides first: the best move for each order of the pile. So there a
position is worth a whole row of numbers, one for each order, and one pass covers them all.
"""

from math import factorial

import numpy as np
from numpy.typing import NDArray

from three_card_hanabi.kernel.bits import count_bits, nth_bit
from three_card_hanabi.kernel.compiling import Ints, Worth, compiled
from three_card_hanabi.kernel.counters import BARRED, ENDS
from three_card_hanabi.kernel.layouts import RANK_BITS, RANKS

Maps = NDArray[np.uint32]


@compiled
def improve_open_hands(worth: Worth, later: Worth, acts: Ints, to: Ints, effects: Ints) -> None:
    """`worth` and `later` are [layout, counters, 1]. `to` holds rows of `later`."""
    draws = to.shape[2]
    for layout, option in np.ndindex(acts.shape):
        possible = int(acts[layout, option])
        for nth in range(count_bits(possible)):
            act = nth_bit(possible, nth)
            for counters in range(len(effects)):
                points, after = effects[counters, act, 0], effects[counters, act, 1]
                if after == BARRED:
                    continue
                total = 0.0
                for draw in range(0 if after == ENDS else draws):
                    total += later[to[layout, option, draw], after, 0]
                worth[layout, counters, 0] = max(worth[layout, counters, 0], points + total / draws)


@compiled
def improve_known_deck(
    worth: Worth, later: Worth, acts: Ints, to: Ints, effects: Ints, which: Ints, maps: Maps
) -> None:
    """The same, as [layout, counters, order]. `maps[which]` leads from our orders to `later`'s."""
    orders = later.shape[2]
    for layout, option in np.ndindex(acts.shape):
        possible = int(acts[layout, option])
        for nth in range(count_bits(possible)):
            act = nth_bit(possible, nth)
            for counters, draw in np.ndindex(len(effects), to.shape[2]):
                points, after = effects[counters, act, 0], effects[counters, act, 1]
                if after == BARRED:
                    continue
                row, ours = to[layout, option, draw], which[layout, option, draw]
                for order in range(orders):
                    rest = 0 if after == ENDS else later[row, after, maps[ours, order]]
                    place = draw * orders + order
                    worth[layout, counters, place] = max(
                        worth[layout, counters, place], points + rest
                    )


def order_maps(ranks: Ints, pile_size: int) -> tuple[Ints, Maps]:
    """Sorting the colours ranks the pile's cards anew, and so renumbers its orders."""
    kinds = distinct(ranks)
    maps = np.empty((len(kinds), factorial(pile_size)), np.uint32)
    _fill_maps(kinds, pile_size, maps)
    return np.searchsorted(kinds, ranks), maps


def distinct(values: Ints) -> Ints:
    """Like `np.unique`, but it lets go of the GIL, and is several times as fast on these arrays."""
    ordered = np.sort(values, axis=None)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


@compiled
def _fill_maps(kinds: Ints, size: int, maps: Maps) -> None:
    """Orders are numbered as in a dictionary, by the ranks of their cards from the top down."""
    for kind, theirs in np.ndindex(maps.shape):
        ranks, old = int(kinds[kind]), 0
        for card in range(size):
            old |= 1 << (ranks >> RANK_BITS * card & RANKS - 1)
        new, block, rest, ours = (1 << size) - 1, maps.shape[1], theirs, 0
        for left in range(size, 0, -1):
            block //= left
            card = nth_bit(new, rest // block)
            rank = ranks >> RANK_BITS * card & RANKS - 1
            ours += block * count_bits(old & (1 << rank) - 1)
            new, old, rest = new ^ 1 << card, old ^ 1 << rank, rest % block
        maps[kind, ours] = theirs
