"""A deck as a short code for a link. Nothing is stored, and no card can be read off it by eye.

It is no cipher: whoever reads this file can undo it. Links last, so the format must too.
"""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from three_card_hanabi.engine import Card, Rules
from three_card_hanabi.engine.cards import PLACES
from three_card_hanabi.play.refusal import Refusal

CHECK_BYTES = 3


def deal_code(deck: tuple[Card, ...]) -> str:
    plain = bytes(map(_as_byte, deck))
    check = hashlib.sha256(plain).digest()[:CHECK_BYTES]
    return urlsafe_b64encode(check + _masked(plain, check)).decode().rstrip("=")


def read_deal_code(code: str, rules: Rules) -> tuple[Card, ...]:
    cards = {_as_byte(card): card for card in rules.cards}
    try:
        packed = urlsafe_b64decode(code + "==")
        deck = tuple(cards[it] for it in _masked(packed[CHECK_BYTES:], packed[:CHECK_BYTES]))
    except (ValueError, KeyError):
        raise Refusal("bad-deal") from None
    # Unlike `read_deck`, this refusal names no card.
    if deal_code(deck) != code or sorted(deck) != sorted(rules.cards):
        raise Refusal("bad-deal")
    return deck


def _as_byte(card: Card) -> int:
    return 16 * PLACES[card.colour] + card.number


def _masked(data: bytes, check: bytes) -> bytes:
    """Its own inverse. The mask differs from deck to deck, so no letter stands for a card."""
    mask = hashlib.shake_128(check).digest(len(data))
    return bytes(byte ^ masking for byte, masking in zip(data, mask, strict=True))
