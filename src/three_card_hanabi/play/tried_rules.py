"""What the editor is told about the rules that it tries."""

from typing import Literal

from typing_extensions import TypedDict

from three_card_hanabi.engine.settings import SETTINGS, ranges
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.shapes import Ruleset, Said


class Option(TypedDict):
    value: int | str
    label: Said


class Control(TypedDict):
    """A setting's part of the form."""

    key: str
    control: Literal["count", "copies", "choice", "switch"]
    label: Said
    options: list[Option]


class TriedRules(Ruleset):
    cards: int
    ranges: dict[str, tuple[int, int]]
    controls: list[Control]
    without_effect: list[str]


def tried_rules(setup: Setup) -> TriedRules:
    """With all that a form needs to change them."""
    controls: list[Control] = [
        {
            "key": setting.key,
            "control": setting.control,
            "label": setting.label,
            "options": [{"value": value, "label": label} for value, label in setting.options()],
        }
        for setting in SETTINGS.values()
    ]
    return {
        **ruleset(setup),
        "cards": len(setup.rules.cards),
        "ranges": ranges(),
        "controls": controls,
        "without_effect": sorted(setup.rules.without_effect),
    }
