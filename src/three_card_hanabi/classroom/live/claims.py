"""Students who ask for their seat from another device.

A name alone must not be enough, or anyone could look at their own cards from a teammate's seat. So
the teacher decides. Claims are not stored: the page keeps asking, which outlasts a restart.
"""

import secrets
from dataclasses import dataclass

from cachetools import TTLCache

from three_card_hanabi.play.refusal import Refusal

NUMBERS = range(100, 1000)
MOST_IN_A_CLASS = 100
MOST_CLASSES = 500
SECONDS_KEPT = 120  # After the last time of asking.


@dataclass
class Claim:
    number: int  # On both screens, so that the teacher can tell whose device is asking.
    student: int
    key_hash: str
    refused: bool = False


class Claims:
    def __init__(self) -> None:
        self._by_class: TTLCache[str, TTLCache[str, Claim]] = TTLCache(MOST_CLASSES, SECONDS_KEPT)

    def ask(self, code: str, student: int, key_hash: str) -> Claim:
        claims = self._by_class.get(code) or TTLCache(MOST_IN_A_CLASS, SECONDS_KEPT)
        claim = claims.get(key_hash)
        if not claim or claim.student != student:
            taken = {other.number for other in self._all(code)}
            number = secrets.choice([it for it in NUMBERS if it not in taken])
            claim = Claim(number, student, key_hash)
        if claim.refused:
            del claims[key_hash]  # Once told, they may ask afresh.
            raise Refusal("claim-refused")
        claims[key_hash], self._by_class[code] = claim, claims
        return claim

    def waiting(self, code: str) -> list[Claim]:
        return sorted((it for it in self._all(code) if not it.refused), key=lambda it: it.number)

    def numbered(self, code: str, number: int) -> Claim:
        for claim in self.waiting(code):
            if claim.number == number:
                return claim
        raise Refusal("no-claim")

    def settle(self, code: str, student: int) -> None:
        """The seat has been given, so nobody is waiting for it."""
        for claim in self.waiting(code):
            claim.refused |= claim.student == student

    def _all(self, code: str) -> list[Claim]:
        if not (claims := self._by_class.get(code)):
            return []
        with claims.timer:  # Stops its clock, so that none runs out while they are being read.
            return list(claims.values())
