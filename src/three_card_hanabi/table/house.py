"""Every table on one server. Those in play are in memory; the rest wait in the store."""

import asyncio
from collections.abc import Iterable

from three_card_hanabi.engine import Rules
from three_card_hanabi.table.codes import hashed, new_code, new_key, read_code
from three_card_hanabi.table.room import Pace, Room
from three_card_hanabi.table.store import Store
from three_card_hanabi.table.table import Table


class House:
    def __init__(self, store: Store, rules: Rules, pace: Pace) -> None:
        self.rules = rules  # For tables that ask for no others.
        self._store, self._pace = store, pace
        self._rooms: dict[str, Room] = {}

    def start_table(
        self, name: str, rules: Rules, deck: Iterable[object] | None = None
    ) -> tuple[str, str]:
        """Returns the table's code, and the key of seat 1."""
        chosen = None if deck is None else rules.read_deck(deck)
        key = new_key()
        return self._open(
            Table(self._free_code(), rules, chosen).with_person(name, hashed(key))
        ), key

    def start_show(self, bot: str, rules: Rules) -> str:
        """A table of bots, which anyone may watch. Returns its code."""
        table = Table(self._free_code(), rules)
        for _ in rules.seats:
            table = table.with_bot(bot)
        return self._open(table)

    def room(self, code: str) -> Room:
        code = read_code(code)
        if code not in self._rooms:
            self._rooms[code] = Room(self._store.load(code), self._store, self._pace)
        return self._rooms[code]

    async def keep(self) -> None:
        """Until cancelled: notices who has gone, and lets go of tables that nobody is at."""
        try:
            while True:
                await asyncio.sleep(self._pace.tick)
                for code, room in list(self._rooms.items()):
                    room.take_roll()
                    if room.idle:
                        self._rooms.pop(code).close()
        finally:
            for room in self._rooms.values():
                room.close()

    def _free_code(self) -> str:
        while self._store.has(code := new_code()):
            pass
        return code

    def _open(self, table: Table) -> str:
        self._store.save(table)
        self._rooms[table.code] = Room(table, self._store, self._pace)
        return table.code
