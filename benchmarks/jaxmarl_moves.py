"""Prints JaxMARL's random legal moves a second. `speed.py` runs this in JaxMARL's own environment.

It is given its best case: batched, compiled, no observations, and every step counted as a move.
"""

import time
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxmarl.environments.hanabi.hanabi import HanabiEnv

STEPS = 13  # The length of an average random game.
BATCHES = (256, 1024, 4096, 16384)

env = HanabiEnv(
    num_agents=3,
    num_colors=3,
    num_ranks=4,
    hand_size=2,
    max_info_tokens=4,
    max_life_tokens=3,
    num_cards_of_rank=np.array([1, 1, 1, 1]),
    color_map=["R", "B", "G"],
)


def step(state: Any, key: Any) -> tuple[Any, None]:
    seat = jnp.argmax(state.cur_player_idx)
    legal = env.get_legal_moves(state)
    allowed = jnp.stack([legal[agent] for agent in env.agents])[seat]
    move = jax.random.categorical(key, jnp.where(allowed, 0.0, -jnp.inf))
    return env.step_game(state, seat, move)[0], None


def play_one(key: Any) -> Any:
    dealing, moving = jax.random.split(key)
    return jax.lax.scan(step, env.reset_game(dealing), jax.random.split(moving, STEPS))[0].score


play = jax.jit(jax.vmap(play_one))


def rate(batch: int) -> float:
    keys = jax.random.split(jax.random.key(0), batch)
    play(keys).block_until_ready()
    start, rounds = time.perf_counter(), 0
    while time.perf_counter() - start < 1.5:
        play(keys).block_until_ready()
        rounds += 1
    return rounds * batch * STEPS / (time.perf_counter() - start)


print(max(map(rate, BATCHES)))
