"""Every table on one server. Those in play are in memory; the rest wait in the store."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import replace

from three_card_hanabi.engine import Game
from three_card_hanabi.play import lesson
from three_card_hanabi.play.codes import hashed, new_code, new_key, read_code
from three_card_hanabi.play.pace import Pace
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room import Room
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.table import Table
from three_card_hanabi.server.store import Store
from three_card_hanabi.server.worker import Worker

MOST_ROOMS = 7000  # In memory. Past this, those that nobody is watching go back to the store.


class Tables:
    def __init__(self, store: Store, sheet: Setup, pace: Pace) -> None:
        self.sheet = sheet  # For tables that ask for no other.
        self.store, self.pace = store, pace
        # Bots and hints take milliseconds. They must not queue behind a solver or anyone's file.
        self.helper = Worker(patience=pace.bot_patience, most_waiting=2 * MOST_ROOMS, niceness=3)
        self.analyst = Worker(patience=120, most_waiting=400, niceness=5)
        self.file_reader = Worker(patience=15, most_waiting=50, niceness=5)
        self._rooms: dict[str, Room] = {}

    def start_table(
        self,
        name: str,
        sheet: Setup,
        deck: Iterable[object] | None = None,
        teammates: Mapping[str, str] | None = None,
    ) -> tuple[str, str]:
        """Returns the table's code, and the key of seat 1. `teammates` maps keys to names."""
        chosen = None if deck is None else sheet.rules.read_deck(deck)
        table, key = Table(self.free_code(), sheet, chosen), new_key()
        for their_key, their_name in {key: name, **(teammates or {})}.items():
            table = table.with_person(their_name, hashed(their_key))
        return self._open(table), key

    def start_show(self, bot: str, sheet: Setup) -> str:
        """A table of bots, which anyone may watch. Returns its code."""
        return self._open(Table(self.free_code(), sheet, kind="show").filled_with_bots(bot))

    def start_lesson(self, name: str) -> tuple[str, str]:
        key, sheet = new_key(), Setup()
        table = Table(self.free_code(), sheet, sheet.rules.read_deck(lesson.DECK), kind="lesson")
        return self._open(table.with_person(name, hashed(key)).filled_with_bots()), key

    def start_practice(
        self, name: str, sheet: Setup, game: Game, turn: int, seat: int
    ) -> tuple[str, str]:
        """A new table that plays on from a turn of that game, with bots in the other seats."""
        positions, key = game.positions(), new_key()
        if (
            turn not in range(len(positions))
            or positions[turn].outcome
            or seat not in game.rules.seats
        ):
            raise Refusal("no-turn")
        table = Table(self.free_code(), sheet, game.deck, kind="practice")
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
            self._rooms[table.code] = Room(table, self.store, self.helper, self.pace)

    def forget(self, codes: Iterable[str]) -> None:
        for code in codes:
            if room := self._rooms.pop(code, None):
                room.close()

    def in_use(self, code: str) -> bool:
        return code in self._rooms

    def room(self, code: str) -> Room:
        code = read_code(code)
        if code not in self._rooms:
            self.adopt(self.store.load(code))
        room = self._rooms[code]
        room.used = time.monotonic()
        return room

    def tidy(self) -> None:
        """Notices who has gone, and lets go of the tables that nobody is at."""
        long_ago, unwatched = time.monotonic() - self.pace.idle_after, []
        for room in self._rooms.values():
            if room.watched:
                room.take_roll()
            else:
                unwatched.append(room)
        unwatched.sort(key=lambda room: room.used)
        spare = len(self._rooms) - MOST_ROOMS
        self.forget(
            it.table.code for n, it in enumerate(unwatched) if n < spare or it.used < long_ago
        )

    async def aclose(self) -> None:
        self.forget(list(self._rooms))
        await self.helper.close()
        await self.analyst.close()
        await self.file_reader.close()

    def free_code(self) -> str:
        self.store.check_room()
        while self.store.kind_of(code := new_code()):
            pass
        return code

    def _open(self, table: Table) -> str:
        self.store.save(table)
        self.adopt(table)
        return table.code
