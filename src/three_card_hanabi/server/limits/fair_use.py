"""The shares that every request and socket is held to, whatever its route."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.urgency import Urgency, current_urgency
from three_card_hanabi.server.limits.allowances import Allowances
from three_card_hanabi.server.limits.clients import client_of, current_client
from three_card_hanabi.server.limits.shares import Line, Places, asker, busy
from three_card_hanabi.server.services import Services

ROOMY = 1500  # Megabytes of memory. With less, the next two shrink in step, as far as a third.
# For one client.
MOST_BYTES_IN_HAND = 32 * 2**20
MOST_SOCKETS = {"greeting": 500, "visitors": 1000, "players": 3000}
# For one key.
MOST_OF_A_KEY = {"requests": 32, "sockets": 10}

BYTES_OF_A_REQUEST = 16 * 1024  # Besides its body.
AT_A_CODE = re.compile(r"/api/(?:tables|classes)/([^/]+)")


class FairUse:
    def __init__(self, services: Services) -> None:
        self._rate_limiter = services.rate_limiter
        self.allowances = Allowances(services.classes)
        part = max(1 / 3, min(1, services.size.megabytes / ROOMY))
        self.sockets = {
            whose: Places(round(part * most), _too_many_sockets)
            for whose, most in MOST_SOCKETS.items()
        }
        self._in_hand = Places(round(part * MOST_BYTES_IN_HAND))
        self._of_keys = Counter[tuple[str, str]]()
        self._lines = WeakValueDictionary[Hashable, Line]()

    def notice(self, caller: HTTPConnection) -> None:
        """All that follows, in this task or one that it starts, is counted as this caller's."""
        caller.scope["fair_use"] = self
        current_client.set(client_of(caller))
        in_play = AT_A_CODE.match(caller.scope["path"])
        current_urgency.set(Urgency.IN_PLAY if in_play else Urgency.NEW_WORK)

    async def wait_in_line(self) -> None:
        await self._lines.setdefault(asker(), Line()).wait()

    @contextmanager
    def request(self, path: str, key: str | None, body_bytes: int) -> Iterator[None]:
        """Whatever its neighbours have used, a key is still let into its own table or class."""
        size = BYTES_OF_A_REQUEST + body_bytes
        place: AbstractContextManager[None] = self._in_hand.held(size)
        if key and not self._in_hand.has_room(size):
            at = AT_A_CODE.match(path)
            if at and self._rate_limiter.opens(at[1], key):
                place = nullcontext()
        with place, self._counted(key, "requests") if key else nullcontext():
            yield

    @contextmanager
    def socket(self, key: str | None) -> Iterator[None]:
        """Visitors are counted apart, so that they cannot crowd out the players."""
        if key:
            with self._counted(key, "sockets"), self.sockets["players"].held():
                yield
        else:
            current_urgency.set(Urgency.NEW_WORK)
            with self.sockets["visitors"].held():
                yield

    @contextmanager
    def _counted(self, key: str, what: str) -> Iterator[None]:
        if self._of_keys[key, what] >= MOST_OF_A_KEY[what]:
            raise _too_many_sockets() if what == "sockets" else busy()
        self._of_keys[key, what] += 1
        try:
            yield
        finally:
            self._of_keys[key, what] -= 1
            if not self._of_keys[key, what]:
                del self._of_keys[key, what]


def _too_many_sockets() -> Refusal:
    return Refusal("too-many-sockets")


def fair_use_of(caller: HTTPConnection) -> FairUse:
    fair_use: FairUse = caller.scope["fair_use"]
    return fair_use
