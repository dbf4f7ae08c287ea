"""A class's students who ask for their seat from another device.

A name alone must not be enough, or anyone could look at their own cards from a teammate's seat. So
the teacher decides. Claims are not stored: the page keeps asking, which outlasts a restart.
"""

import secrets
from collections import Counter
from dataclasses import dataclass

from cachetools import TTLCache

from three_card_hanabi.play.refusal import Refusal

NUMBERS = range(100, 1000)
MOST_CLAIMS = 100
SECONDS_KEPT = 120  # After the last time of asking.


@dataclass
class Claim:
    number: int  # On both screens, so that the teacher can tell whose device is asking.
    student: int
    key_hash: str
    client: str
    refused: bool = False


class Claims:
    def __init__(self) -> None:
        self._by_key: TTLCache[str, Claim] = TTLCache(MOST_CLAIMS, SECONDS_KEPT)

    def ask(self, student: int, key_hash: str, client: str) -> Claim:
        claim = self._by_key.get(key_hash)
        if not claim:
            self._make_room(client)
        if not claim or claim.student != student:
            taken = {other.number for other in self._all()}
            number = secrets.choice([it for it in NUMBERS if it not in taken])
            claim = Claim(number, student, key_hash, client)
        if claim.refused:
            del self._by_key[key_hash]  # Once told, they may ask afresh.
            raise Refusal("claim-refused")
        self._by_key[key_hash] = claim
        return claim

    def waiting(self) -> list[Claim]:
        return sorted((it for it in self._all() if not it.refused), key=lambda claim: claim.number)

    def numbered(self, number: int) -> Claim:
        for claim in self.waiting():
            if claim.number == number:
                return claim
        raise Refusal("no-claim")

    def settle(self, student: int) -> None:
        """The seat has been given, so nobody is waiting for it."""
        for claim in self.waiting():
            claim.refused |= claim.student == student

    def _make_room(self, client: str) -> None:
        """A claim gives way only if it was refused, or if its client has more than the newcomer."""
        claims = self._all()
        if len(claims) < MOST_CLAIMS:
            return
        held = Counter(claim.client for claim in claims)
        spare = max(claims, key=lambda claim: (claim.refused, held[claim.client]))
        if not spare.refused and held[spare.client] <= held[client] + 1:
            raise Refusal("busy")
        self._by_key.pop(spare.key_hash, None)

    def _all(self) -> list[Claim]:
        with self._by_key.timer:  # Stops its clock, so that none runs out while they are read.
            return list(self._by_key.values())
