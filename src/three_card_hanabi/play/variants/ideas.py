"""The changes that designers try first, which the editor offers in plain words."""

from typing import Any

from typing_extensions import TypedDict

from three_card_hanabi.engine import Rules
from three_card_hanabi.play.views.shapes import TextView
from three_card_hanabi.text import Message


class Idea(TypedDict):
    """It is on while `setting`, which may be "talking", has the value `on`."""

    name: str
    label: TextView
    about: TextView
    setting: str
    on: Any
    off: Any


def ideas(rules: Rules) -> list[Idea]:
    ones, *higher = rules.copies
    return [
        _idea("only-colours", "clue_about", on="colour", off="either"),
        _idea("point-at-one", "clue_marks", on="one", off="all"),
        _idea("own-colours", "own_cards", on="colours", off="hidden"),
        _idea("open-hands", "own_cards", on="open", off="hidden"),
        _idea("talk-freely", "talking", on=True, off=False),
        _idea("spare-ones", "copies", on=[max(ones, 2), *higher], off=[1, *higher]),
        _idea("hint-then-play", "actions", on="clue-then-play", off="choose-one"),
    ]


def _idea(name: str, setting: str, *, on: object, off: object) -> Idea:
    label, about = Message(f"idea.{name}"), Message(f"idea.{name}.about")
    return {"name": name, "label": label, "about": about, "setting": setting, "on": on, "off": off}
