"""A row of bits, taken apart again."""

from collections.abc import Mapping
from math import prod
from typing import Any

import numpy as np

from three_card_hanabi.engine import HanabiError, Rules
from three_card_hanabi.engine.presets import as_rules
from three_card_hanabi.env.encoding import Bits, encoding_for


def parts(seen: Mapping[str, Bits] | Bits, rules: Rules | dict[str, Any]) -> dict[str, Bits]:
    """An observation or a state, or a batch of either, by name and in shape.

    The bits cannot tell their rules: one token fewer and one life more make an array as long.
    """
    bits = np.atleast_1d(seen["observation"] if isinstance(seen, Mapping) else seen)
    *batch, size = bits.shape
    encoding = encoding_for(as_rules(rules))
    layouts = {encoding.size: encoding.shapes}
    if not isinstance(seen, Mapping):
        layouts[encoding.state_size] = encoding.state_shapes
    if size not in layouts:
        raise HanabiError(
            f"{size} bits are no observation or state of those rules. "
            "Pass the environment's own rules: parts(seen, game.rules)."
        )
    named, start = {}, 0
    for name, shape in layouts[size].items():
        named[name] = bits[..., start : start + prod(shape)].reshape(*batch, *shape)
        start += prod(shape)
    return named
