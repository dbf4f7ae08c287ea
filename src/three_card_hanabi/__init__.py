"""Three-card Hanabi. The names here are the whole public Python API: see docs/library.md."""

from three_card_hanabi.bots import Choice
from three_card_hanabi.engine import (
    Game,
    HanabiError,
    IllegalMove,
    MalformedMove,
    Record,
    Rules,
    View,
)
from three_card_hanabi.library import load_record, make_bot, simulate

__all__ = [
    "Choice",
    "Game",
    "HanabiError",
    "IllegalMove",
    "MalformedMove",
    "Record",
    "Rules",
    "View",
    "load_record",
    "make_bot",
    "simulate",
]
