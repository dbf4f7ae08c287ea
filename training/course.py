"""Trains one bot from nothing: play a few games, take a step, and repeat, ever more gently."""

import random
import time
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numba
import numpy as np

from three_card_hanabi.bots.strong.compilable import as_record, make_compilable, records
from three_card_hanabi.bots.strong.minds import DATA, new_mind
from three_card_hanabi.bots.strong.network import Layers, Network
from three_card_hanabi.bots.strong.open_hands import load_table
from three_card_hanabi.bots.strong.packing import before_the_deal
from three_card_hanabi.bots.strong.primitives import Floats
from three_card_hanabi.bots.strong.state import LONGEST_GAME, State
from training import gradients, self_play, sparring
from training.gradients import Slopes
from training.rule_mix import random_rules
from training.self_play import Notes, Pupil, learn_from_game
from training.sparring import CARELESS, EAGER, LITERAL

make_compilable(gradients, self_play, sparring)

GAMES_A_STEP = 32
RULE_SETS = 20_000
REPORTS = 10
RATES = (0.0015, 0.00002)
HEATS = (0.035, 0.008)
STYLES = (EAGER, EAGER, CARELESS, LITERAL)
SPREADS = {"first": 0.1, "second": 0.08, "second_for_move": 0.3, "third": 0.15, "last": 0.05}


@dataclass(frozen=True)
class Course:
    name: str
    games: int
    usual: float  # The share of games under the sheet's rules,
    sparring: float  # and of games beside other kinds of player.

    def run(self, folder: Path = DATA) -> None:
        rng, rules_rng, start = np.random.default_rng(0), random.Random(0), time.process_time()
        mix = (random_rules(rules_rng, self.usual) for _ in range(RULE_SETS))
        blanks = np.array(
            [as_record(before_the_deal(it, in_code=self.name == "team")) for it in mix]
        )
        pupil = _compiled_pupil(untrained(rng), untrained(rng))
        actor = Adam(pupil.mind.actor, pupil.actor_gradient)
        critic = Adam(pupil.mind.critic, pupil.critic_gradient)
        steps, points = self.games // GAMES_A_STEP, []
        for step in range(1, steps + 1):
            rate, heat = (float(np.interp(step, (0, steps), ends)) for ends in (RATES, HEATS))
            points.append(_play(pupil, blanks, self.sparring, heat, step))
            actor.step(rate)
            critic.step(rate)
            if step % max(steps // REPORTS, 1) == 0:
                mean, seconds = np.mean(points), time.process_time() - start
                print(
                    f"{self.name} {step / steps:4.0%}: {mean:.3f} points, {seconds:.0f} s",
                    flush=True,
                )
                points.clear()
        for role, network in (("actor", pupil.mind.actor), ("critic", pupil.mind.critic)):
            if role == "actor" or self.name == "team":
                weights: Any = network
                parts = {it.name: weights[it.name] for it in fields(Network)}
                np.savez_compressed(folder / f"{self.name}-{role}.npz", **parts)


def untrained(rng: np.random.Generator) -> Network:
    network = Network()
    for name, spread in SPREADS.items():
        weights = getattr(network, name)
        weights += rng.normal(0, spread, weights.shape)
    return network


class Adam:
    """With weight decay, and a slow start."""

    def __init__(self, network: Any, gradient: Any) -> None:
        self._weights, self._gradient = (
            np.frombuffer(it.base, np.float32) for it in (network, gradient)
        )
        self._mean, self._square = np.zeros((2, len(self._weights)), np.float32)
        self._steps = 0

    def step(self, rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 200) * (1 - 0.998**self._steps) ** 0.5
        _adam_step(self._weights, self._gradient, self._mean, self._square, np.float32(rate))


@numba.njit(error_model="numpy", fastmath=True)  # type: ignore[untyped-decorator]
def _adam_step(
    weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float
) -> None:
    single = np.float32
    for at in range(len(weights)):
        slope = gradient[at] + single(1e-12)  # Averages that faded to nothing would be slow.
        mean[at] += single(0.1) * (slope - mean[at])
        square[at] += single(0.002) * (slope * slope - square[at])
        pull = mean[at] / np.sqrt(square[at] + single(1e-5))
        weights[at] += rate * (pull - single(0.004) * weights[at])
        gradient[at] = 0


def _compiled_pupil(actor: Network, critic: Network) -> Pupil:
    mind = as_record(new_mind(actor, critic, load_table()))
    room: Any = map(as_record, (Network(), Network(), Slopes(), Notes(), State(), State()))
    return Pupil(mind, *room, judged=records(Layers(), LONGEST_GAME + 1))  # type: ignore[misc]


@numba.njit(error_model="numpy")  # type: ignore[untyped-decorator]
def _play(pupil: Pupil, blanks: Any, sparring: float, heat: float, seed: int) -> float:
    np.random.seed(seed)
    points = 0
    for _ in range(GAMES_A_STEP):
        blank, strangers = blanks[np.random.randint(len(blanks))], 0
        if np.random.random() < sparring:
            strangers = np.random.randint(1, (1 << blank.players) - 1)
        style = STYLES[np.random.randint(len(STYLES))]
        points += learn_from_game(pupil, blank, strangers, style, heat)
    return points / GAMES_A_STEP
