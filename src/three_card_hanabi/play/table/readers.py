"""Who may see the names and the answers of a game's players. Tables and reviews both ask here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from three_card_hanabi.engine import Record


class ClassKeys(Protocol):
    """All that a table need know of the class that dealt it."""

    @property
    def teacher_hash(self) -> str: ...

    def knows(self, key_hash: str) -> bool: ...


class Reader(NamedTuple):
    seat: int | None = None
    sees_names: bool = True
    sees_answers: bool = False
    has_key: bool = False  # One that belongs to this game, or to its class.

    def copy_of(self, record: Record) -> Record:
        return record if self.sees_names else replace(record, players=())


def reader_of(
    key_hash: str | None,
    seats: Sequence[str | None],
    classroom: ClassKeys | None,
    *,
    in_class: bool,
) -> Reader:
    """`seats` holds the hash of each seat's key."""
    if key_hash and key_hash in seats:
        return Reader(seats.index(key_hash) + 1, sees_answers=True, has_key=True)
    if key_hash and classroom and classroom.knows(key_hash):
        return Reader(sees_answers=key_hash == classroom.teacher_hash, has_key=True)
    return Reader(sees_names=not in_class)
