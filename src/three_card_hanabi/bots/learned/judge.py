"""What each move is expected to cost, over all the hands that the bot could hold."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from three_card_hanabi.bots.learned.convention import Convention
from three_card_hanabi.bots.learned.notes import FIRST_CLUE, Array, Notes
from three_card_hanabi.bots.learned.worlds import Worlds

DATA = Path(__file__).with_name("data")

Network = list[Array]
"""Weights and biases in turn, with ReLU between the layers."""


def layers(network: Network, inputs: Array) -> list[Array]:
    """The inputs, then what each layer makes of them."""
    values = [inputs]
    for layer in range(0, len(network), 2):
        sums = values[-1] @ network[layer]
        sums += network[layer + 1]
        values.append(np.maximum(sums, 0, out=sums) if layer + 2 < len(network) else sums)
    return values


@dataclass
class Judge:
    convention: Convention
    losses: Network  # From a world, to the points that will be lost after each move.
    hunch: Network  # From a world, to how well it explains the teammates' moves. It may be empty.

    @staticmethod
    def load(convention: Convention, name: str) -> "Judge":
        with np.load(DATA / f"{name}.npz") as file:
            losses, hunch = (
                [file[key] for key in file if key.startswith(network)]
                for network in ("losses", "hunch")
            )
        return Judge(convention, losses, hunch)

    def allowed(self, notes: Notes, hands: Array) -> tuple[Array, Array]:
        """[game, move], and the convention's facts about the clues."""
        clues, facts = self.convention.offers(notes, hands)
        clues = clues & (notes.tokens > 0)[:, None]
        return np.concatenate([np.ones((len(hands), FIRST_CLUE), bool), clues], axis=1), facts

    def chances(self, worlds: Worlds, inputs: Array) -> Array:
        weight = worlds.weight
        if self.hunch:
            weight = weight * np.exp(layers(self.hunch, inputs)[-1][:, 0].clip(-20, 20))
        return weight / np.bincount(worlds.game, weight)[worlds.game]

    def in_each_world(self, inputs: Array, costs: Array) -> Array:
        """[world, move]: the change in the final score, against a team with open hands."""
        later = layers(self.losses, inputs)[-1]
        return later + costs[:, np.minimum(np.arange(later.shape[1]), FIRST_CLUE)]

    def expected(self, worlds: Worlds, chances: Array, inputs: Array, costs: Array) -> Array:
        """[game, move]"""
        starts = np.flatnonzero(np.diff(worlds.game, prepend=-1))
        return np.add.reduceat(chances[:, None] * self.in_each_world(inputs, costs), starts)
