"""Each day's deal. It must never change: players on any release, anywhere, compare their scores.

So it comes from SHA-256, not `random`, and which of a day's shuffles is dealt was settled once,
by `training/choose_daily_deals.py`.
"""

import hashlib
from datetime import date
from functools import cache
from pathlib import Path

from three_card_hanabi.engine import Card, Rules
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.text import quoted

RULES = Rules()
BOT = "partner"
FIRST_DAY = date(2026, 1, 1)
DAYS = 1461  # Four years, and then the deals come round again.
CHOSEN = Path(__file__).with_name("daily_shuffles.txt")


def read_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("bad-day", text=quoted(text)) from None


def deck_of(day: date) -> tuple[Card, ...]:
    day_number = (day - FIRST_DAY).days % DAYS
    return shuffled(day_number, _chosen()[day_number])


def shuffled(day_number: int, shuffle: int) -> tuple[Card, ...]:
    def place(card: Card) -> bytes:
        return hashlib.sha256(f"{day_number} {shuffle} {card}".encode()).digest()

    return tuple(sorted(RULES.cards, key=place))


@cache
def _chosen() -> list[int]:
    return [int(shuffle) for shuffle in CHOSEN.read_text(encoding="ascii").split()]
