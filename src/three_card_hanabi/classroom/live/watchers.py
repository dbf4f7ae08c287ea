"""Who is watching a class, and who has gone. A change wakes only those whom it concerns."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from three_card_hanabi.classroom.model.rounds import TableId
from three_card_hanabi.classroom.views.shapes import SlideView

Audience = int | Literal["staff", "visitors", "slides"]
"""A student's id; or the teacher and the projector; or those with no key; or students who
follow the slides.
"""


@dataclass
class News:
    """What may have changed."""

    everything: bool = False
    students: set[int] = field(default_factory=set)
    tables: set[TableId] = field(default_factory=set)  # In the latest round.
    designs: set[TableId] = field(default_factory=set)
    slide: bool = False


class ClassWatcher:
    """News piles up into one item, so a slow reader costs nothing."""

    def __init__(self) -> None:
        self._news, self._woken = News(everything=True), asyncio.Event()
        self._woken.set()

    def hear(self, news: News) -> None:
        self._news.everything |= news.everything
        self._news.students |= news.students
        self._news.tables |= news.tables
        self._news.designs |= news.designs
        self._news.slide |= news.slide
        self._woken.set()

    async def news(self) -> News:
        await self._woken.wait()
        self._woken.clear()
        news, self._news = self._news, News()
        return news


class Watchers:
    def __init__(self, students: Iterable[int]) -> None:
        self._watching: dict[Audience, set[ClassWatcher]] = {}
        self._last_seen = dict.fromkeys(students, time.monotonic())  # Until they are away.
        self.away: set[int] = set()
        self.slide: SlideView | None = None  # Made once for all who follow it, until there is news.

    def __bool__(self) -> bool:
        return bool(self._watching)

    @contextmanager
    def watch(self, audience: Audience) -> Iterator[ClassWatcher]:
        self._watching.setdefault(audience, set()).add(watcher := ClassWatcher())
        self.saw(audience)
        try:
            yield watcher
        finally:
            self._watching[audience].remove(watcher)
            if not self._watching[audience]:
                del self._watching[audience]
            self.saw(audience)

    def tell(self, news: News) -> None:
        concerned: list[Audience] = ["staff", *news.students]
        if news.everything or news.slide:
            self.slide = None
            concerned.append("slides")
        self._wake(self._watching if news.everything else concerned, news)

    def saw(self, audience: Audience) -> None:
        if not isinstance(audience, int):
            return
        self._last_seen[audience] = time.monotonic()
        if audience in self.away:
            self.away.remove(audience)
            self._wake(["staff"], News(students={audience}))

    def take_roll(self, away_after: float) -> None:
        long_ago = time.monotonic() - away_after
        quiet = {student for student, seen in self._last_seen.items() if seen <= long_ago}
        for student in quiet:
            del self._last_seen[student]
        if gone := quiet - self._watching.keys():
            self.away |= gone
            self._wake(["staff"], News(students=gone))

    def _wake(self, audiences: Iterable[Audience], news: News) -> None:
        for audience in audiences:
            for watcher in self._watching.get(audience, ()):
                watcher.hear(news)
