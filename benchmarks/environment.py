"""Our PettingZoo environment beside `hanabi_v5`: `python -m benchmarks.environment`.

It needs `pip install "pettingzoo[classic]"`, which the project itself does not.
"""

import time
from importlib import import_module
from random import Random
from typing import Any

from three_card_hanabi.env import env

SECONDS = 2  # Of processor time.
RUNS = 5


def steps_a_second(game: Any) -> float:
    """Random legal moves, each after an observation. Dealing is timed too."""
    rng, steps, start = Random(0), 0, time.process_time()
    while time.process_time() - start < SECONDS:
        game.reset()
        for _ in game.agent_iter():
            seen, _, ended, cut_short, _ = game.last()
            over = ended or cut_short
            game.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += not over
    return steps / (time.process_time() - start)


if __name__ == "__main__":
    theirs = import_module("pettingzoo.classic.hanabi_v5").env
    small = {"colors": 3, "ranks": 4, "hand_size": 2, "max_information_tokens": 4}
    pairs = {
        "The usual game, beside their nearest": (env(), theirs(players=3, **small)),
        "Classic Hanabi for three": (env(preset="classic"), theirs(players=3)),
    }
    for name, pair in pairs.items():
        runs = [[steps_a_second(game) for game in pair] for _ in range(RUNS)]
        runs.sort(key=lambda run: run[0] / run[1])
        least, ratio, most = (runs[at][0] / runs[at][1] for at in (0, RUNS // 2, -1))
        ours, other = runs[RUNS // 2]
        speeds = f"{ours:,.0f} and {other:,.0f} steps/s"
        print(f"{name}: {speeds}, {ratio:.1f} times ({least:.1f} to {most:.1f})")
