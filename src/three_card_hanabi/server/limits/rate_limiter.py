"""Slows the guessing of codes and passwords, without slowing a school that shares one address.

Once an address has used up its wrong guesses, it learns nothing of any new code until its minute
is over. The codes that it already knew still work, and so does any that comes with its key.

A wrong code with a key is nearly always a browser asking after a table that has expired. Those are
counted apart, so that they never shut out someone who types a code. They cannot go uncounted, as
anyone can make up a key.
"""

from dataclasses import dataclass, field

from cachetools import LRUCache, TTLCache
from starlette.requests import HTTPConnection

from three_card_hanabi.classroom.live.classes import Classes
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.tables import Tables
from three_card_hanabi.play.table.codes import hashed, read_code
from three_card_hanabi.server.limits.clients import client_of
from three_card_hanabi.server.storage.store import Store

WRONG_A_MINUTE = 60
MOST_REMEMBERED = 50_000


@dataclass
class Guesses:
    """Wrong codes. Asking for the same one again is no new guess."""

    typed: set[str] = field(default_factory=set)
    with_key: set[str] = field(default_factory=set)
    passwords: int = 0

    def are_used_up(self, key: str | None) -> bool:
        return max(len(self.typed), len(self.with_key) if key else 0) >= WRONG_A_MINUTE


class RateLimiter:
    def __init__(self, store: Store, tables: Tables, classes: Classes) -> None:
        self._store, self._tables, self._classes = store, tables, classes
        self._known = LRUCache[tuple[str, str], bool](MOST_REMEMBERED)
        self._guesses: TTLCache[str, Guesses] = TTLCache(MOST_REMEMBERED, ttl=60)

    def admit(self, caller: HTTPConnection, typed: str, key: str | None) -> str:
        """Returns the code, tidied. It is for the route to say that there is no such table."""
        address, code = client_of(caller), read_code(typed)
        if self._known.get((address, code)):
            return code
        exists, guesses = self._store.kind_of(code), self._guesses.get(address)
        barred = guesses and guesses.are_used_up(key)
        if barred and not (key and self.opens(code, key)):
            raise Refusal("too-many-guesses")
        if exists:
            return self.tell(caller, code)
        guesses = self._guesses.setdefault(address, Guesses())
        (guesses.with_key if key else guesses.typed).add(code)
        return code

    def admit_password(self, caller: HTTPConnection, *, is_right: bool) -> None:
        """Once the guesses are used up, the right one is refused too, or they could go on."""
        client = client_of(caller)
        if self._guesses.get(client, Guesses()).passwords >= WRONG_A_MINUTE:
            raise Refusal("too-many-guesses")
        if not is_right:
            self._guesses.setdefault(client, Guesses()).passwords += 1
            raise Refusal("wrong-password")

    def tell(self, caller: HTTPConnection, code: str) -> str:
        self._known[client_of(caller), code] = True
        return code

    def opens(self, typed: str, key: str) -> bool:
        """Whether it is a key to that table or class."""
        if not (kind := self._store.kind_of(code := read_code(typed))):
            return False
        if kind == "class":
            return self._classes.classroom(code).knows(hashed(key))
        places = self._tables.room(code).table, self._tables.class_of(code)
        return any(place and place.knows(hashed(key)) for place in places)
