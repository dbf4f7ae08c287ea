"""Back-propagation through `bots.strong.network`."""

from dataclasses import dataclass, field

from three_card_hanabi.bots.strong.network import FIRST, LEAK, SECOND, THIRD, Layers, Network
from three_card_hanabi.bots.strong.options import MOST_MOVES, Options
from three_card_hanabi.bots.strong.primitives import Floats, add_scaled, clear, dot, floats, members

BLOCK = 32


@dataclass
class Slopes:
    """How the objective changes with each score, and then with each layer's sums."""

    scores: Floats = field(default_factory=floats(MOST_MOVES))
    third: Floats = field(default_factory=floats(THIRD))
    second: Floats = field(default_factory=floats(SECOND))
    shared: Floats = field(default_factory=floats(SECOND))
    first: Floats = field(default_factory=floats(FIRST))


def add_gradient(
    network: Network, layers: Layers, options: Options, slopes: Slopes, gradient: Network
) -> None:
    clear(slopes.shared)
    for option in range(options.count):
        slope, second, third = slopes.scores[option], layers.second[option], layers.third[option]
        if abs(slope) < 1e-4:
            continue
        add_scaled(gradient.last, 0, third, slope)
        for unit in range(THIRD):
            slopes.third[unit] = slope * network.last[unit] * (1.0 if third[unit] > 0 else LEAK)
        add_scaled(gradient.third_bias, 0, slopes.third, 1.0)
        for unit in range(SECOND):
            add_scaled(gradient.third[unit], 0, slopes.third, second[unit])
            passed = dot(network.third[unit], slopes.third)
            slopes.second[unit] = passed * (1.0 if second[unit] > 0 else LEAK)
        _add_row(slopes.shared, slopes.second, 1.0)
        _add_outer(gradient.second_for_move, options.inputs[option], slopes.second)
    _add_row(gradient.second_bias, slopes.shared, 1.0)
    _add_outer(gradient.second, layers.first, slopes.shared)
    for unit in range(FIRST):
        row = network.second[unit]
        passed = dot(row[:BLOCK], slopes.shared[:BLOCK]) + dot(row[BLOCK:], slopes.shared[BLOCK:])
        slopes.first[unit] = passed * (layers.first[unit] > 0)
    _add_row(gradient.first_bias, slopes.first, 1.0)
    _add_outer(gradient.first, layers.position, slopes.first)


def _add_outer(gradient: Floats, inputs: Floats, slopes: Floats) -> None:
    for first in range(0, len(inputs), BLOCK):
        used = 0  # Listing them first spares the processor many wrong guesses.
        for place in range(BLOCK):
            used |= (inputs[first + place] != 0) << place
        for place in members(used):
            _add_row(gradient[first + place], slopes, inputs[first + place])


def _add_row(sums: Floats, values: Floats, scale: float) -> None:
    for start in range(0, len(values), BLOCK):
        add_scaled(sums, start, values[start : start + BLOCK], scale)
