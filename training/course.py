"""Trains one bot: play, learn from the latest games, and repeat, ever more gently."""

from collections import deque
from dataclasses import dataclass
from functools import partial

import numpy as np

from three_card_hanabi.bots.learned.convention import Convention
from three_card_hanabi.bots.learned.judge import DATA, Judge, layers
from three_card_hanabi.bots.learned.notes import FIRST_CLUE, Array, Notes
from three_card_hanabi.bots.learned.worlds import Worlds, describe
from training.learner import Learner, new_network
from training.self_play import Lessons, SelfPlay

GAMES_A_ROUND = 1000
EXAM = 2000  # Games, to report on progress. Nothing is learned or chosen from them.
ROUNDS_REMEMBERED = 24
STEPS_A_ROUND = 80
BATCH = 512
RATES = (1e-3, 2e-5)
HUBER = 2  # Points. A wild teammate's disasters should not drown the fine distinctions.
HEATS = (0.04, 0.008)


@dataclass(frozen=True)
class Course:
    name: str
    convention: Convention
    rounds: int
    most_worlds: int
    sparring: float
    hunches: bool

    def run(self) -> None:
        rng = np.random.default_rng(0)
        judge = self.untrained(rng)
        losses, hunch = Learner(judge.losses), Learner(judge.hunch)
        play = SelfPlay(judge, rng, self.most_worlds, other_rules=0.12, sparring=self.sparring)
        memory = deque[Lessons](maxlen=ROUNDS_REMEMBERED)
        for done in range(1, self.rounds + 1):
            share = done / self.rounds
            rate, play.heat = (float(np.interp(share, (0, 1), ends)) for ends in (RATES, HEATS))
            if self.hunches:
                play.on_worlds = partial(_learn_hunch, judge, hunch, rate)
            memory.append(play.play(GAMES_A_ROUND)[0])
            for _ in range(min(STEPS_A_ROUND, 10 * done)):
                _learn_losses(losses, rate, memory, rng)
            if done % 50 == 0 or done == self.rounds:
                exam = SelfPlay(judge, np.random.default_rng(1), most_worlds=56)
                print(f"{self.name} {share:4.0%}: loses {exam.play(EXAM)[1]:.3f}", flush=True)
                self.save(judge)

    def untrained(self, rng: np.random.Generator) -> Judge:
        notes, hands = Notes.dealt(np.array([4]), np.array([3])), np.arange(6).reshape(1, 3, 2)
        facts = self.convention.offers(notes, hands)[1]
        inputs = describe(notes, np.arange(1), hands, facts)[0].shape[1]
        losses = new_network([inputs, 256, 128, FIRST_CLUE + self.convention.clues], rng)
        hunch = new_network([inputs, 128, 32, 1], rng) if self.hunches else []
        return Judge(self.convention, losses, hunch)

    def save(self, judge: Judge) -> None:
        networks = {"losses": judge.losses, "hunch": judge.hunch}
        parts: dict[str, Array] = {
            f"{name}-{index}": part
            for name, network in networks.items()
            for index, part in enumerate(network)
        }
        np.savez_compressed(DATA / f"{self.name}.npz", **parts)


def _learn_losses(
    learner: Learner, rate: float, memory: deque[Lessons], rng: np.random.Generator
) -> None:
    picked = [memory[index] for index in rng.integers(len(memory), size=4)]
    rows = [rng.integers(len(lessons.moves), size=BATCH // 4) for lessons in picked]
    parts = ([field[some] for field in lessons] for lessons, some in zip(picked, rows, strict=True))
    inputs, moves, losses = map(np.concatenate, zip(*parts, strict=True))
    values = layers(learner.network, inputs)
    slope, made = np.zeros_like(values[-1]), (np.arange(BATCH), moves)
    slope[made] = (values[-1][made] - losses).clip(-HUBER, HUBER) / BATCH
    learner.step(values, slope, rate)


def _learn_hunch(
    judge: Judge, learner: Learner, rate: float, worlds: Worlds, inputs: Array, true: Array
) -> None:
    """Cross-entropy on which world is the true one. `true` is NaN where worlds were sampled."""
    errors = np.nan_to_num(judge.chances(worlds, inputs) - true)
    for half in (0, 1):
        telling = (np.abs(errors) > 1e-6) & (worlds.game % 2 == half)
        if telling.sum() > 100:
            slope = errors[telling, None].astype(np.float32) / GAMES_A_ROUND
            learner.step(layers(learner.network, inputs[telling]), slope, rate)
