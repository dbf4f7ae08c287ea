"""A client's fair share of what there is only so much of at once: places, turns and time.

A client's games are counted apart from its other work, because a whole school can be one client.
"""

import asyncio
import heapq
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import count

from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.urgency import Urgency, current_urgency
from three_card_hanabi.server.limits.clients import current_client

PASSES_BETWEEN = 16  # Of the event loop. With nothing else to do, they take 0.2 ms.
MOST_BETWEEN = 0.01  # Seconds.


def asker() -> tuple[str, Urgency]:
    return current_client.get(), current_urgency.get()


def busy() -> Refusal:
    return Refusal("busy")


class Places:
    """There are twice `most`, and nobody may hold more of them than are left for the others.

    So a client that is alone can hold `most`, and the next still finds room for half as many.
    """

    def __init__(self, most: int, refusal: Callable[[], Refusal] = busy) -> None:
        self._free, self._refusal = 2 * most, refusal
        self._held = Counter[Hashable]()

    def has_room(self, amount: int = 1) -> bool:
        return self._held[asker()] + amount <= self._free - amount + 1

    def check(self, amount: int = 1) -> None:
        if not self.has_room(amount):
            raise self._refusal()

    def take(self, amount: int = 1) -> Callable[[], None]:
        """Returns what gives them back."""
        self.check(amount)
        who = asker()
        self._change(who, amount)
        return lambda: self._change(who, -amount)

    @contextmanager
    def held(self, amount: int = 1) -> Iterator[None]:
        give_back = self.take(amount)
        try:
            yield
        finally:
            give_back()

    def _change(self, who: Hashable, amount: int) -> None:
        self._free -= amount
        self._held[who] += amount
        if not self._held[who]:
            del self._held[who]


class Turns:
    """A semaphore at which clients take turns, however long a queue any one of them has made.

    It is weighted fair queueing: the urgent go first, but cannot keep the rest out for ever.
    """

    def __init__(self, at_once: int = 1) -> None:
        self._free, self._now, self._arrivals = at_once, 0, count()
        self._last_due: dict[Hashable, int] = {}
        self._waiting: list[tuple[int, int, Urgency, asyncio.Future[None]]] = []

    def locked(self) -> bool:
        return not self._free

    async def acquire(self) -> None:
        if self._free:
            self._free -= 1
            return
        who, turn = asker(), asyncio.get_running_loop().create_future()
        urgency = who[1]
        due = self._last_due[who] = max(self._now, self._last_due.get(who, 0)) + urgency
        heapq.heappush(self._waiting, (due, next(self._arrivals), urgency, turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # Its turn had just come.
                self.release()
            raise

    def release(self) -> None:
        while self._waiting:
            due, _, urgency, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                self._now = max(self._now, due - urgency)
                turn.set_result(None)
                return
        self._free += 1
        self._last_due.clear()

    async def __aenter__(self) -> None:
        await self.acquire()

    async def __aexit__(self, *_: object) -> None:
        self.release()


class Line:
    """A client gets the event loop for one thing at a time, and everyone else goes in between.

    No rate would do in its place: a school behind one address may need all the time that is free.
    """

    def __init__(self) -> None:
        self._turn, self._waiting = asyncio.Lock(), 0

    async def wait(self) -> None:
        self._waiting += 1
        try:
            await self._turn.acquire()
        finally:
            self._waiting -= 1
        asyncio.get_running_loop().call_soon(self._give_way, PASSES_BETWEEN, None)

    def _give_way(self, passes: int, until: float | None) -> None:
        until = until or time.perf_counter() + MOST_BETWEEN
        if self._waiting and passes and time.perf_counter() < until:
            asyncio.get_running_loop().call_soon(self._give_way, passes - 1, until)
        else:
            self._turn.release()
