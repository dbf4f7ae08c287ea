"""The types of what the lab page is sent."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from three_card_hanabi.play.views.shapes import TextView


class FigureView(TypedDict):
    mean: float
    exact: bool
    stderr: float | None
    games: int | None
    counts: Sequence[int] | None
    caveat: TextView | None


class People(TypedDict):
    """How games go for the bot that plays most like them."""

    bot: str
    share: float | None  # Of the known-deck bound.
    turns: float
    out_of_tokens: float | None  # The share of games in which that happens.
    out_of_lives: float


class Silence(TypedDict):
    at_least: float | None
    at_most: float
    stderr: float
    bound: str
    bot: str


class Figures(TypedDict):
    bounds: dict[str, FigureView | None]
    bots: dict[str, FigureView | None]
    people: People | None
    silence: Silence | None


class Report(Figures):
    state: Literal["waiting", "working", "done", "stopped"]
