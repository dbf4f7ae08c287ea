"""How `partner` and `team` think, under any rules. They differ in their clues and their weights.

1. `state` follows the game, and what each card's holder believes of it.
2. `calls` says what `partner`'s clues mean, and `hat_code` what `team`'s do, with the help of
   `pairs` and `questions`.
3. `features` describes the position, and `options` each allowed move, in terms that name no card.
4. A `network` scores the moves. `partner` makes the best, and `team` checks it by `search`.

`plain` takes a view through those steps, and `reasons` says why.

Those modules need only NumPy, and run as they are written. `compilable` hands the same functions
to Numba, for `fast`, so they keep to loops, numbers, and objects of fixed-size arrays.

In a browser, NumPy makes a 32-bit number of a comparison and a Python integer, and whatever is made
from that may overflow. So a comparison goes through `int` before it joins a set of bits or a key.
"""
