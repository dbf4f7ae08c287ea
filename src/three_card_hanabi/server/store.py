"""Tables, games and classes, to and from their rows."""

import asyncio
import json
import logging
import sqlite3
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from three_card_hanabi.classroom.classroom import Classroom, Paper, Round, Student
from three_card_hanabi.engine import Record
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.table import Player, Table
from three_card_hanabi.server.database import FILE, check_whole, open_database, reader
from three_card_hanabi.words import table as words

log = logging.getLogger(__name__)

HOUR = 3600
MOST_CODES = 300_000  # About half of those that there are.
MOST_BYTES = 4 * 2**30
PUT_GAME = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)"

Made = TypeVar("Made")


class Kept(NamedTuple):
    """What a review is made from."""

    sheet: Setup
    record: Record
    reasons: list[str]
    answers: list[dict[str, Any]]
    code: str | None
    game_number: int


class Store:
    def __init__(self, database: sqlite3.Connection, file: Path) -> None:
        self._database, self._file = database, file
        self._codes_left = 0  # At least. Counting is slow, so it waits until this runs out.
        self.damaged = False
        self.trouble: str | None = None  # Why the last write failed, if it did.

    def kind_of(self, code: str) -> str | None:
        """Tables and classes share their codes."""
        query = """
            SELECT 'table' FROM tables WHERE code = :code
            UNION SELECT 'class' FROM classes WHERE code = :code
        """
        return next((kind for (kind,) in self._rows(query, {"code": code})), None)

    def load(self, code: str) -> Table:
        query = """
            SELECT tables.*, review, record, reasons
            FROM tables LEFT JOIN games USING (code, game_number) WHERE code = ?
        """
        return self._read(query, code, _table, "no-table")

    def load_class(self, code: str) -> Classroom:
        return self._read("SELECT state FROM classes WHERE code = ?", code, _classroom, "no-class")

    def load_review(self, review: str) -> Kept:
        query = "SELECT * FROM games WHERE review = ? AND reviewable"
        return self._read(query, review, _kept, "no-review")

    def check_room(self) -> None:
        """For something new. Games in play can go on past these limits."""
        if self._codes_left <= 0:
            query = "SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM classes)"
            self._codes_left = MOST_CODES - self._rows(query)[0][0]
        query = """
            SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size
        """
        if self._codes_left <= 0 or self._rows(query)[0][0] > MOST_BYTES:
            raise Refusal("server-full")
        self._codes_left -= 1

    def save(self, *tables: Table, classroom: Classroom | None = None) -> None:
        """All of it or none of it. A table's earlier games stay as they are."""
        with self._writing() as write:
            for table in tables:
                sheet = _json(table.sheet)
                deck = table.chosen_deck and [str(card) for card in table.chosen_deck]
                facts = (table.game_number, table.kind, table.sealed, time.time())
                row = [table.code, sheet, _json(deck), _json(table.players), *facts]
                write("REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
                if table.game:
                    # A class's reviews open on the projector, where the teacher decides on names.
                    answers = _json([] if table.kind == "class" else table.written())
                    names = (table.review, table.code, table.game_number)
                    write(PUT_GAME, [*names, sheet, answers, *_progress(table)])
            if classroom:
                row = [classroom.code, _json(classroom), time.time()]
                write("REPLACE INTO classes VALUES (?, ?, ?)", row)

    def save_move(self, table: Table) -> None:
        """As `save`, when only the game has changed. It writes one page of the file, not eight."""
        with self._writing() as write:
            query = "UPDATE games SET (reviewable, record, reasons) = (?, ?, ?) WHERE review = ?"
            write(query, [*_progress(table), table.review])
            query = "UPDATE tables SET saved_at = ? WHERE code = ? AND saved_at < ?"
            write(query, [now := time.time(), table.code, now - HOUR])

    def save_answers(self, review: str, answers: list[dict[str, Any]]) -> None:
        """For a game that its table has moved on from."""
        with self._writing() as write:
            write("UPDATE games SET answers = ? WHERE review = ?", [_json(answers), review])

    def keep_upload(self, review: str, record: Record) -> None:
        self.check_room()
        with self._writing() as write:
            sheet = _json(Setup(record.game.rules))
            write(PUT_GAME, [review, None, 1, sheet, "[]", True, record.to_json(), "[]"])

    def delete_class(self, code: str, tables: list[str]) -> None:
        with self._writing() as write:
            write("DELETE FROM classes WHERE code = ?", [code])
            for table in tables:
                write("DELETE FROM games WHERE code = ?", [table])
                write("DELETE FROM tables WHERE code = ?", [table])
        self._rows("PRAGMA wal_checkpoint(TRUNCATE)")  # The log holds old copies.

    def tables_unused_since(self, when: float, most: int) -> list[str]:
        query = "SELECT code FROM tables WHERE kind != 'class' AND saved_at < ? LIMIT ?"
        return [code for (code,) in self._rows(query, [when, most])]

    def class_unused_since(self, when: float, skipping: Collection[str]) -> str | None:
        query = "SELECT code FROM classes WHERE saved_at < ? LIMIT ?"
        codes = (code for (code,) in self._rows(query, [when, len(skipping) + 1]))
        return next((code for code in codes if code not in skipping), None)

    def renew(self, code: str) -> None:
        """The table or class counts as changed just now."""
        with self._writing() as write:
            write("UPDATE tables SET saved_at = ? WHERE code = ?", [time.time(), code])
            write("UPDATE classes SET saved_at = ? WHERE code = ?", [time.time(), code])

    def expire_table(self, code: str) -> None:
        """Its code is free again. Its finished games stay, as reviews."""
        with self._writing() as write:
            write("DELETE FROM games WHERE code = ? AND NOT reviewable", [code])
            write("UPDATE games SET code = NULL WHERE code = ?", [code])
            write("DELETE FROM tables WHERE code = ?", [code])

    async def finish_checking(self) -> None:
        """Reads the whole file beside the games, so that start-up does not grow with it."""
        database = None
        try:
            database = reader(self._file)
            await asyncio.to_thread(check_whole, database)
            database.close()
        except asyncio.CancelledError:
            if database:
                database.interrupt()
            raise
        except sqlite3.DatabaseError as error:
            self._failed(error)

    def _read(
        self, query: str, code: str, make: Callable[[sqlite3.Row], Made], absent: str
    ) -> Made:
        if not (rows := self._rows(query, [code])):
            raise Refusal(absent, code=code)
        try:
            return make(rows[0])
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise Refusal("damaged", reason=words.NOT_WHOLE) from error

    def _rows(
        self, query: str, values: list[Any] | dict[str, Any] | None = None
    ) -> list[sqlite3.Row]:
        try:
            return self._database.execute(query, values or []).fetchall()
        except sqlite3.DatabaseError as error:
            self._failed(error)
            raise Refusal("damaged", reason=error) from error

    @contextmanager
    def _writing(self) -> Iterator[Callable[[str, list[Any]], object]]:
        if self.damaged:
            raise Refusal("not-saved", reason=words.NOT_WHOLE)
        try:
            with self._database as database:
                yield database.execute
        except sqlite3.DatabaseError as error:
            self._failed(error)
            raise Refusal("not-saved", reason=error) from error
        self.trouble = None

    def _failed(self, error: sqlite3.DatabaseError) -> None:
        """A full disk can pass. Damage cannot, and writing on might spread it."""
        if str(error) != self.trouble:
            log.error(words.FAILING.format(file=self._file, reason=error))
        self.damaged |= type(error) is sqlite3.DatabaseError
        self.trouble = str(error)


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    with open_database(folder) as database:
        yield Store(database, folder / FILE)


def _json(value: object) -> str:
    return json.dumps(value, default=lambda it: it.fields() if isinstance(it, Setup) else vars(it))


def _progress(table: Table) -> tuple[bool, str, str]:
    assert table.game
    reviewable = bool(table.game.outcome) and not table.sealed
    return reviewable, Record(table.game, table.names).to_json(), json.dumps(table.reasons)


def _table(row: sqlite3.Row) -> Table:
    sheet, chosen = Setup.from_fields(json.loads(row["sheet"])), json.loads(row["chosen_deck"])
    players = (it | {"answers": tuple(it["answers"])} for it in json.loads(row["players"]))
    return Table(
        row["code"],
        sheet,
        chosen_deck=chosen and sheet.rules.read_deck(chosen),
        players=tuple(Player(**fields) for fields in players),
        game=Record.from_json(row["record"]).game if row["record"] else None,
        game_number=row["game_number"],
        reasons=tuple(json.loads(row["reasons"] or "[]")),
        kind=row["kind"],
        sealed=bool(row["sealed"]),
        review=row["review"],
    )


def _classroom(row: sqlite3.Row) -> Classroom:
    state = json.loads(row["state"])
    for played in state["rounds"]:
        played["sheet"] = Setup.from_fields(played["sheet"])
        played["papers"] = tuple(Paper(**fields) for fields in played["papers"])
    state["rounds"] = tuple(Round(**fields) for fields in state["rounds"])
    state["students"] = tuple(Student(**fields) for fields in state["students"])
    return Classroom(**state)


def _kept(row: sqlite3.Row) -> Kept:
    sheet, record = Setup.from_fields(json.loads(row["sheet"])), Record.from_json(row["record"])
    reasons, answers = json.loads(row["reasons"]), json.loads(row["answers"])
    return Kept(sheet, record, reasons, answers, row["code"], row["game_number"])
