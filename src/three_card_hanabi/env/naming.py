"""A row of bits, taken apart again."""

from collections.abc import Mapping
from functools import cache
from math import prod
from typing import Any

import numpy as np

from three_card_hanabi.engine import HanabiError, Rules, read_rules
from three_card_hanabi.engine.presets import PRESETS, as_rules
from three_card_hanabi.env.encoding import Bits, Encoding, encoding_for


def parts(
    seen: Mapping[str, Bits] | Bits, rules: Rules | dict[str, Any] | None = None
) -> dict[str, Bits]:
    """An observation or a state, or a batch of either, by name and in shape."""
    bits = np.atleast_1d(seen["observation"] if isinstance(seen, Mapping) else seen)
    *batch, size = bits.shape
    encodings = _presets_encodings() if rules is None else [encoding_for(as_rules(rules))]
    layouts = {it.size: it.shapes for it in encodings}
    if not isinstance(seen, Mapping):
        layouts |= {it.state_size: it.state_shapes for it in encodings}
    if size not in layouts:
        whose = "any preset as it stands" if rules is None else "those rules"
        raise HanabiError(
            f"{size} bits are no observation or state of {whose}. "
            "Pass the environment's own rules: parts(seen, game.rules)."
        )
    named, start = {}, 0
    for name, shape in layouts[size].items():
        named[name] = bits[..., start : start + prod(shape)].reshape(*batch, *shape)
        start += prod(shape)
    return named


@cache
def _presets_encodings() -> list[Encoding]:
    return [encoding_for(read_rules(preset=name)) for name in PRESETS]
