"""What the workers' processes are asked. Each imports only what its own errands need."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from three_card_hanabi.analysis.deductions import why_not_card
from three_card_hanabi.bots import Bot, Choice
from three_card_hanabi.engine import Record, View


def choice(make_bot: Callable[[], Bot], view: View) -> Choice:
    return make_bot().choose(view)


def deductions(view: View, names: Sequence[str]) -> dict[str, Any]:
    """For each of the seat's cards, by id: every card of the game, and why it cannot be that."""
    return {
        str(told.id): [
            card._asdict() | {"why_not": why_not_card(view, slot, card, names)}
            for card in dict.fromkeys(view.rules.cards)
        ]
        for slot, told in enumerate(view.own)
    }


@lru_cache(maxsize=500)
def reviewed(record: str) -> dict[str, Any]:
    from three_card_hanabi.analysis.review import review

    return asdict(review(Record.from_json(record)))
