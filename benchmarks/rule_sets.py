"""The bots' scores and speed under many rules: `python -m benchmarks.rule_sets [GAMES [RULES...]]`.

Rules are a preset or settings, as in `classic` or `"players=2 colours=4"`. `partner` plays ten
times as many games as `team`, and `simple` half as many.
"""

import sys
import time

from three_card_hanabi import Rules
from three_card_hanabi.engine.presets import read_rules
from three_card_hanabi.lab.machine import cores
from three_card_hanabi.lab.simulate import Simulation

SEED = 20261225  # No tuning used these deals.
RULE_SETS = [
    "none", "players=2", "players=4", "colours=2", "colours=4", "hand_size=1", "hand_size=3",
    "ending=play-out", "clue_tokens=2", "copies=[2,1,1,1]", "copies=[1,1,1,1,1]",
    "clue_about=colour", "clue_about=number", "clue_marks=one", "own_cards=colours",
    "own_cards=numbers", "own_cards=open", "clue_tokens=0", "hint-then-play", "classic",
]  # fmt: skip
SHARES = {"simple": 0.5, "partner": 10, "team": 1}


def rules_called(name: str) -> Rules:
    settings = dict(word.split("=") for word in name.split() if "=" in word)
    presets = [word for word in name.split() if "=" not in word and word != "none"]
    return read_rules(settings, *presets)


def cell(rules: Rules, bot: str, games: int) -> str:
    simulation = Simulation(rules, bot, SEED)
    simulation.play(range(1))
    start = time.process_time()
    tally, _ = simulation.run(games, cores() if simulation.is_compiled else 1)
    return f"{tally.figure()} | {1000 * (time.process_time() - start) / games:.2f}"


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1600
    print("| Changed rule | " + " | ".join(f"`{bot}` | ms a game" for bot in SHARES) + " |")
    print("|---" * (2 * len(SHARES) + 1) + "|")
    for name in sys.argv[2:] or RULE_SETS:
        cells = (cell(rules_called(name), bot, int(games * it)) for bot, it in SHARES.items())
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)
