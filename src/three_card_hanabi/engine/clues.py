"""Which clues a hand allows, and which of its cards each one marks."""

from functools import lru_cache

from three_card_hanabi.engine.cards import Card, Feature
from three_card_hanabi.engine.moves import Clue
from three_card_hanabi.engine.rules import Rules


def clues_to(rules: Rules, seat: int, hand: tuple[Card, ...]) -> tuple[Clue, ...]:
    """The engine's one statement of which clues a teammate may be given."""
    return _clues_to(seat, hand, rules.features, rules.empty_clues)  # Rules are slow to hash.


@lru_cache(maxsize=4096)
def _clues_to(
    seat: int, hand: tuple[Card, ...], features: tuple[Feature, ...], empty_clues: bool
) -> tuple[Clue, ...]:
    held = {feature for card in hand for feature in card}
    return tuple(Clue(seat, about) for about in features if empty_clues or about in held)


@lru_cache(maxsize=4096)
def marked_slots(hand: tuple[Card, ...], about: Feature) -> tuple[int, ...]:
    return tuple(slot for slot, card in enumerate(hand) if about in card)
