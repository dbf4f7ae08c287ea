"""Every table on one server. Those in play are in memory; the rest wait in the store."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from three_card_hanabi.engine import Game, Rules
from three_card_hanabi.table import lesson
from three_card_hanabi.table.analyst import Analyst
from three_card_hanabi.table.codes import hashed, new_code, new_key, read_code
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.room import Pace, Room
from three_card_hanabi.table.store import Store
from three_card_hanabi.table.table import Table


class House:
    def __init__(self, store: Store, rules: Rules, pace: Pace) -> None:
        self.rules = rules  # For tables that ask for no others.
        self.store, self._pace = store, pace
        self.analyst = Analyst()
        self._rooms: dict[str, Room] = {}

    def start_table(
        self, name: str, rules: Rules, deck: Iterable[object] | None = None
    ) -> tuple[str, str]:
        """Returns the table's code, and the key of seat 1."""
        chosen = None if deck is None else rules.read_deck(deck)
        key = new_key()
        return self._open(
            Table(self.free_code(), rules, chosen).with_person(name, hashed(key))
        ), key

    def start_show(self, bot: str, rules: Rules) -> str:
        """A table of bots, which anyone may watch. Returns its code."""
        return self._open(Table(self.free_code(), rules, kind="show").filled_with_bots(bot))

    def start_lesson(self, name: str) -> tuple[str, str]:
        key, rules = new_key(), Rules()
        table = Table(self.free_code(), rules, rules.read_deck(lesson.DECK), kind="lesson")
        return self._open(table.with_person(name, hashed(key)).filled_with_bots()), key

    def start_practice(self, name: str, game: Game, turn: int, seat: int) -> tuple[str, str]:
        """A new table that plays on from a turn of that game, with bots in the other seats."""
        positions, key = game.positions(), new_key()
        if (
            turn not in range(len(positions))
            or positions[turn].outcome
            or seat not in game.rules.seats
        ):
            raise Refusal("no-turn")
        table = Table(self.free_code(), game.rules, game.deck, kind="practice")
        for number in game.rules.seats:
            table = (
                table.with_person(name, hashed(key))
                if number == seat
                else table.with_bot("default")
            )
        return self._open(replace(table, game=positions[turn], reasons=("",) * turn)), key

    def adopt(self, table: Table) -> None:
        """Takes in a new or changed table that has been saved."""
        if table.code in self._rooms:
            self._rooms[table.code].adopt(table)
        else:
            self._rooms[table.code] = Room(table, self.store, self._pace)

    def forget(self, codes: Iterable[str]) -> None:
        for code in self._rooms.keys() & codes:
            self._rooms.pop(code).close()

    def room(self, code: str) -> Room:
        code = read_code(code)
        if code not in self._rooms:
            self._rooms[code] = Room(self.store.load(code), self.store, self._pace)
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
            self.analyst.close()

    def free_code(self) -> str:
        while self.store.kind_of(code := new_code()):
            pass
        return code

    def _open(self, table: Table) -> str:
        self.store.save(table)
        self.adopt(table)
        return table.code
