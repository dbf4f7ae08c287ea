"""A row of bits, taken apart again."""

from collections.abc import Mapping
from functools import cache
from math import prod

import numpy as np

from three_card_hanabi.engine import HanabiError, Rules, read_rules
from three_card_hanabi.engine.presets import PRESETS
from three_card_hanabi.env.encoding import Bits, Shapes, encoding_for


def parts(seen: Mapping[str, Bits] | Bits, rules: Rules | None = None) -> dict[str, Bits]:
    """An observation or a state, or a batch of either, by name and in shape."""
    bits = np.atleast_1d(seen["observation"] if isinstance(seen, Mapping) else seen)
    *batch, size = bits.shape
    if not (shapes := (_layouts(rules) if rules else _presets_layouts()).get(size)):
        whose = "those rules" if rules else "any preset as it stands"
        raise HanabiError(
            f"{size} bits are no observation or state of {whose}. "
            "Pass the environment's own rules: parts(seen, game.rules)."
        )
    named, start = {}, 0
    for name, shape in shapes.items():
        named[name] = bits[..., start : start + prod(shape)].reshape(*batch, *shape)
        start += prod(shape)
    return named


def _layouts(rules: Rules) -> dict[int, Shapes]:
    """By their size."""
    encoding = encoding_for(rules)
    return {encoding.size: encoding.shapes, encoding.state_size: encoding.state_shapes}


@cache
def _presets_layouts() -> dict[int, Shapes]:
    every = (_layouts(read_rules(preset=name)) for name in PRESETS)
    return {size: shapes for layouts in every for size, shapes in layouts.items()}
