"""Each bot beside each other, as a table: `python -m benchmarks.cross_play [GAMES [BOT...]]`.

A cell is one of the row's bot with two of the column's. The lone bot takes each seat in turn.
"""

import random
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean, stdev

from benchmarks.beginners import Careless, Literal
from three_card_hanabi import Game, Rules
from three_card_hanabi.bots import HONEST_BOTS, Bot
from three_card_hanabi.bots.trained import compile_bots
from three_card_hanabi.kernel.seeding import deck_for

PLAYERS: dict[str, Callable[[], Bot]] = {**HONEST_BOTS, "literal": Literal, "careless": Careless}
SEED = 2027


def cell(lone: str, others: str, games: int) -> list[int]:
    rules, scores = Rules(), []
    random.seed(SEED)
    for number in range(games):
        game = Game.deal(rules, deck_for(rules, SEED, number))
        bots = [PLAYERS[lone if seat == number % 3 else others]() for seat in range(3)]
        while not game.outcome:
            game = game.after(bots[game.to_move - 1].choose(game.view(game.to_move)).move)
        scores.append(game.score)
    return scores


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 900
    names = sys.argv[2:] or list(PLAYERS)
    compile_bots()
    with ProcessPoolExecutor() as pool:
        cells = {pair: pool.submit(cell, *pair, games) for pair in product(names, names)}
    print("| One of | " + " | ".join(f"with two `{name}`" for name in names) + " |")
    print("|---" * (len(names) + 1) + "|")
    for lone in names:
        means = (f"{mean(cells[lone, others].result()):.2f}" for others in names)
        print(f"| `{lone}` | {' | '.join(means)} |")
    error = max(stdev(done.result()) for done in cells.values()) / games**0.5
    print(f"\n{games} games a cell. The largest standard error is {error:.2f}.")
