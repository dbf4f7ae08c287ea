"""How long a bot thinks at a table, starting afresh: `python -m benchmarks.move_times`."""

import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.rule_sets import rules_called
from three_card_hanabi import View
from three_card_hanabi.bots.strong import plain
from three_card_hanabi.bots.trained import PartnerBot, TeamBot
from three_card_hanabi.lab.simulate import Simulation

LARGEST = "players=6 colours=6 copies=[3,3,3,3,3] hand_size=6 clue_tokens=12"
RULE_SETS = {"none": 20, "hand_size=3": 5, "classic": 2, LARGEST: 1}  # And how many games.
THINKERS: dict[str, Callable[[View], object]] = {
    "partner": PartnerBot().choose,
    "team": TeamBot().choose,
    "team, before it is compiled": partial(plain.think, "team"),
}

for rule_set, games in RULE_SETS.items():
    for name, think in THINKERS.items():
        bot, times = name.split(",")[0], []
        for end in Simulation(rules_called(rule_set), bot).games(
            range(games if bot == name else 1)
        ):
            for game in end.positions()[: -1 : 1 if bot == name else end.turn // 15 + 1]:
                start = time.process_time()
                think(game.view(game.to_move))
                times.append(1000 * (time.process_time() - start))
        print(f"{rule_set}: {name}: median {median(times):.1f} ms, slowest {max(times):.1f} ms")
