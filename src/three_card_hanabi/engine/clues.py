"""Which clues a hand allows, and which of its cards each one marks."""

from functools import lru_cache

from three_card_hanabi.engine.cards import Card, Feature
from three_card_hanabi.engine.moves import Clue
from three_card_hanabi.engine.rules import Rules


def clues_to(rules: Rules, seat: int, hand: tuple[Card, ...]) -> tuple[Clue, ...]:
    """The engine's one statement of which clues a teammate may be given."""
    # Rules are slow to hash, so only what matters is passed on.
    if rules.points_at_one:
        return _clues_to_one_card(seat, hand, rules.nameable)
    return _clues_to_all_cards(seat, hand, rules.nameable, rules.empty_clues)


@lru_cache(maxsize=4096)
def _clues_to_all_cards(
    seat: int, hand: tuple[Card, ...], nameable: tuple[Feature, ...], empty_clues: bool
) -> tuple[Clue, ...]:
    held = {feature for card in hand for feature in card}
    return tuple(Clue(seat, about) for about in nameable if empty_clues or about in held)


@lru_cache(maxsize=4096)
def _clues_to_one_card(
    seat: int, hand: tuple[Card, ...], nameable: tuple[Feature, ...]
) -> tuple[Clue, ...]:
    return tuple(
        Clue(seat, about, slot)
        for about in nameable
        for slot, card in enumerate(hand)
        if card.has(about)
    )


@lru_cache(maxsize=4096)
def marked_slots(hand: tuple[Card, ...], clue: Clue) -> tuple[int, ...]:
    if clue.slot is not None:
        return (clue.slot,)
    return tuple([slot for slot, card in enumerate(hand) if clue.about in card])
