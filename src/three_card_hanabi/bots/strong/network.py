"""From a position and a move to one number: position, 128, 64 with the move's own inputs, 32, 1."""

from dataclasses import dataclass, field

from three_card_hanabi.bots.strong.layout import MOVE_SIZE, POSITION_SIZE
from three_card_hanabi.bots.strong.options import MOST_MOVES, Options
from three_card_hanabi.bots.strong.primitives import (
    Floats,
    add_product,
    assign,
    dot,
    floats,
    rectify,
)

FIRST, SECOND, THIRD = 128, 64, 32
LEAK = 0.05  # The first layer has none, so that the next can skip its floats.


@dataclass
class Network:
    first: Floats = field(default_factory=floats(POSITION_SIZE, FIRST))
    first_bias: Floats = field(default_factory=floats(FIRST))
    second: Floats = field(default_factory=floats(FIRST, SECOND))
    second_for_move: Floats = field(default_factory=floats(MOVE_SIZE, SECOND))
    second_bias: Floats = field(default_factory=floats(SECOND))
    third: Floats = field(default_factory=floats(SECOND, THIRD))
    third_bias: Floats = field(default_factory=floats(THIRD))
    last: Floats = field(default_factory=floats(THIRD))


@dataclass
class Layers:
    """What a network made of one position. Training needs all of it."""

    position: Floats = field(default_factory=floats(POSITION_SIZE))
    first: Floats = field(default_factory=floats(FIRST))
    shared: Floats = field(default_factory=floats(SECOND))
    second: Floats = field(default_factory=floats(MOST_MOVES, SECOND))
    third: Floats = field(default_factory=floats(MOST_MOVES, THIRD))
    scores: Floats = field(default_factory=floats(MOST_MOVES))


def score_options(network: Network, layers: Layers, options: Options) -> None:
    assign(layers.first, network.first_bias)
    add_product(layers.first, layers.position, network.first)
    rectify(layers.first, 0.0)
    assign(layers.shared, network.second_bias)
    add_product(layers.shared, layers.first, network.second)
    for option in range(options.count):
        second, third = layers.second[option], layers.third[option]
        assign(second, layers.shared)
        add_product(second, options.inputs[option], network.second_for_move)
        rectify(second, LEAK)
        assign(third, network.third_bias)
        add_product(third, second, network.third)
        rectify(third, LEAK)
        layers.scores[option] = dot(third, network.last)
