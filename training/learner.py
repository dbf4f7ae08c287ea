"""A network under training: backpropagation and Adam. It is too small to repay a framework."""

from itertools import pairwise

import numpy as np

from three_card_hanabi.bots.learned.judge import Network
from three_card_hanabi.bots.learned.notes import Array


def new_network(sizes: list[int], rng: np.random.Generator) -> Network:
    network = []
    for inputs, outputs in pairwise(sizes):
        network += [rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
    network[-2] *= 0.05
    return [part.astype(np.float32) for part in network]


class Learner:
    def __init__(self, network: Network) -> None:
        self.network, self._steps = network, 0
        self._means = [np.zeros_like(part) for part in network]
        self._squares = [np.zeros_like(part) for part in network]

    def step(self, values: list[Array], slope: Array, rate: float) -> None:
        """`values` is what `layers` returned, and `slope` is the loss's, at the outputs."""
        slopes: list[Array] = []
        for layer in reversed(range(len(values) - 1)):
            slopes = [values[layer].T @ slope, slope.sum(0), *slopes]
            if layer:
                slope = slope @ self.network[2 * layer].T * (values[layer] > 0)
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for part, slope, mean, square in zip(
            self.network, slopes, self._means, self._squares, strict=True
        ):
            slope += np.float32(1e-15)  # Or a dead unit's averages go subnormal, which is slow.
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= np.float32(rate) * mean / (np.sqrt(square) + np.float32(1e-8))
