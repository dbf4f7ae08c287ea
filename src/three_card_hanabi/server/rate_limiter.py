"""Slows the guessing of codes, without slowing a school that shares one address.

Once an address has used up its wrong guesses, it learns nothing of any new code until its minute
is over. The codes that it already knew still work, and so does any that comes with its key.
"""

from dataclasses import dataclass
from ipaddress import ip_network

from cachetools import LRUCache, TTLCache
from starlette.requests import HTTPConnection

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.play.codes import hashed, read_code
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.server.store import Store

WRONG_A_MINUTE = 60
MOST_REMEMBERED = 50_000


@dataclass
class Guesses:
    wrong: int = 0


class RateLimiter:
    def __init__(self, store: Store, tables: Tables, classes: Classes) -> None:
        self._store, self._tables, self._classes = store, tables, classes
        self._known = LRUCache[tuple[str, str], bool](MOST_REMEMBERED)
        self._guesses: TTLCache[str, Guesses] = TTLCache(MOST_REMEMBERED, ttl=60)

    def admit(self, caller: HTTPConnection, typed: str, key: str | None) -> str:
        """Returns the code, tidied. It is for the route to say that there is no such table."""
        address, code = _address(caller), read_code(typed)
        if self._known.get((address, code)):
            return code
        exists, guesses = self._store.kind_of(code), self._guesses.get(address)
        barred = guesses and guesses.wrong >= WRONG_A_MINUTE
        if barred and not (exists and key and self._knows(exists, code, key)):
            raise Refusal("too-many-guesses")
        if exists:
            return self.tell(caller, code)
        self._guesses.setdefault(address, Guesses()).wrong += 1
        return code

    def tell(self, caller: HTTPConnection, code: str) -> str:
        self._known[_address(caller), code] = True
        return code

    def _knows(self, kind: str, code: str, key: str) -> bool:
        place = self._tables.room(code).table if kind == "table" else self._classes.classroom(code)
        return place.knows(hashed(key))


def _address(caller: HTTPConnection) -> str:
    """With IPv6, one household has a whole network of addresses."""
    host = caller.client.host if caller.client else ""
    try:
        return (
            str(ip_network((host, 64), strict=False)) if ":" in host and "." not in host else host
        )
    except ValueError:
        return host
