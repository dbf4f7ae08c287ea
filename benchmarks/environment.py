"""Our PettingZoo environment beside `hanabi_v5`: `python -m benchmarks.environment`.

It needs `pip install "pettingzoo[classic]"`, which the project itself does not.
"""

import time
from importlib import import_module
from random import Random
from statistics import median
from typing import Any

from three_card_hanabi.env import env

SECONDS = 2


def steps_a_second(game: Any) -> float:
    """Random legal moves, each after an observation. Dealing is timed too."""
    rng, steps, start = Random(0), 0, time.perf_counter()
    while time.perf_counter() - start < SECONDS:
        game.reset()
        for _ in game.agent_iter():
            seen, _, ended, cut_short, _ = game.last()
            over = ended or cut_short
            game.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += not over
    return steps / (time.perf_counter() - start)


if __name__ == "__main__":
    theirs = import_module("pettingzoo.classic.hanabi_v5").env
    small = {"colors": 3, "ranks": 4, "hand_size": 2, "max_information_tokens": 4}
    pairs = {
        "The usual game, beside their nearest": (env(), theirs(players=3, **small)),
        "Classic Hanabi for three": (env(preset="classic"), theirs(players=3)),
    }
    for name, pair in pairs.items():
        runs = [[steps_a_second(game) for game in pair] for _ in range(5)]
        ours, other = map(median, zip(*runs, strict=True))
        print(f"{name}: {ours:,.0f} and {other:,.0f} steps/s, {ours / other:.1f} times")
