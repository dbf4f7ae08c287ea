"""Who has gone from a table, and who is there but keeps it waiting."""

import time
from collections.abc import Container
from typing import NamedTuple

from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.table.table import Table


class Roll(NamedTuple):
    """Players' ids. A bot may be asked to play for those who are away or idle."""

    away: frozenset[int]
    warned: frozenset[int]  # Idle, or soon to be.
    idle: frozenset[int]


class Presence:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._seen: dict[int, float] = {}
        self._awaited_since: dict[int, float] = {}

    def saw(self, player: int) -> None:
        """Their device is there, which a page left open shows too."""
        self._seen[player] = time.monotonic()

    def heard_from(self, player: int) -> None:
        """They did something themselves."""
        self._awaited_since.pop(player, None)

    def roll(self, table: Table, watching: Container[str | None]) -> Roll:
        """`watching` holds the hashes of the keys that have a socket open."""
        now, pace = time.monotonic(), self._pace
        self._seen = {
            player.id: now if player.key_hash in watching else self._seen.get(player.id, now)
            for player in table.players
            if player.key_hash
        }
        away = _longer_than(pace.away_after, self._seen, now)
        # Someone who was away could not be warned, so their wait starts when they are back.
        self._awaited_since = {
            player.id: self._awaited_since.get(player.id, now)
            for player in table.awaited
            if player.id not in away
        }
        return Roll(
            away,
            warned=_longer_than(pace.warn_after, self._awaited_since, now),
            idle=_longer_than(pace.replace_after, self._awaited_since, now),
        )


def _longer_than(seconds: float, since: dict[int, float], now: float) -> frozenset[int]:
    return frozenset(player for player, start in since.items() if now - start >= seconds)
