"""How long a bot thinks at a table, starting afresh: `python -m benchmarks.move_times`."""

import time
from statistics import median

from three_card_hanabi import Game, Rules
from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.bots.trained import warm_up
from three_card_hanabi.kernel.seeding import deck_for

warm_up()
for name, make_bot in HONEST_BOTS.items():
    times = []
    for number in range(60):
        game = Game.deal(Rules(), deck_for(Rules(), 0, number))
        while not game.outcome:
            start = time.perf_counter()
            choice = make_bot().choose(game.view(game.to_move))
            times.append(1000 * (time.perf_counter() - start))
            game = game.after(choice.move)
    print(f"{name}: median {median(times):.1f} ms, slowest {max(times):.1f} ms")
