"""Tables, games and classes in SQLite. docs/formats.md describes the schema."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock, Timeout

from three_card_hanabi.engine import HanabiError, Record, read_rules
from three_card_hanabi.table.classroom import Classroom, Paper, Round, Student
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.table import Player, Table
from three_card_hanabi.words import table as words

FILE = "tables.sqlite"
FORMAT = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    rules TEXT NOT NULL,
    chosen_deck TEXT NOT NULL,
    players TEXT NOT NULL,
    game_number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    sealed INTEGER NOT NULL,
    saved_at REAL NOT NULL
);
CREATE TABLE games (
    review TEXT NOT NULL UNIQUE,
    code TEXT REFERENCES tables,
    game_number INTEGER NOT NULL,
    record TEXT NOT NULL,
    reasons TEXT NOT NULL,
    answers TEXT NOT NULL,
    UNIQUE (code, game_number)
);
CREATE TABLE classes (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    saved_at REAL NOT NULL
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
NEW_GAME = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?)"

Made = TypeVar("Made")


class Kept(NamedTuple):
    """What a review is made from."""

    record: Record
    reasons: list[str]
    answers: list[dict[str, Any]]


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def kind_of(self, code: str) -> str | None:
        """Tables and classes share their codes."""
        query = """
            SELECT 'table' FROM tables WHERE code = :code
            UNION SELECT 'class' FROM classes WHERE code = :code
        """
        return next((kind for (kind,) in self._database.execute(query, {"code": code})), None)

    def load(self, code: str) -> Table:
        query = "SELECT * FROM tables LEFT JOIN games USING (code, game_number) WHERE code = ?"
        return self._read(query, code, _table, "no-table")

    def load_class(self, code: str) -> Classroom:
        return self._read("SELECT state FROM classes WHERE code = ?", code, _classroom, "no-class")

    def load_review(self, review: str) -> Kept:
        query = "SELECT * FROM games LEFT JOIN tables USING (code) WHERE review = ?"
        return self._read(query, review, _kept, "no-review")

    def save(self, *tables: Table, classroom: Classroom | None = None) -> None:
        """All of it or none of it. A table's earlier games stay as they are."""
        with self._writing() as write:
            for table in tables:
                deck = table.chosen_deck and [str(card) for card in table.chosen_deck]
                texts = map(json.dumps, (table.rules.settings(), deck, [*map(vars, table.players)]))
                facts = (table.game_number, table.kind, table.sealed, time.time())
                write(
                    "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    [table.code, *texts, *facts],
                )
                if table.game:
                    record = Record(table.game, table.names).to_json()
                    notes = map(json.dumps, (table.reasons, table.written()))
                    write(NEW_GAME, [table.review, table.code, table.game_number, record, *notes])
            if classroom:
                state = json.dumps(classroom, default=vars)
                write("REPLACE INTO classes VALUES (?, ?, ?)", [classroom.code, state, time.time()])

    def keep_upload(self, review: str, record: Record) -> None:
        with self._writing() as write:
            write(NEW_GAME, [review, None, 1, record.to_json(), "[]", "[]"])

    def delete_class(self, code: str, tables: list[str]) -> None:
        with self._writing() as write:
            write("DELETE FROM classes WHERE code = ?", [code])
            for table in tables:
                write("DELETE FROM games WHERE code = ?", [table])
                write("DELETE FROM tables WHERE code = ?", [table])
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # The log holds old copies.

    def _read(
        self, query: str, code: str, make: Callable[[sqlite3.Row], Made], absent: str
    ) -> Made:
        try:
            if row := self._database.execute(query, [code]).fetchone():
                return make(row)
        except Refusal:
            raise
        except (sqlite3.DatabaseError, ValueError, TypeError, KeyError) as error:
            raise Refusal("damaged-table", code=code) from error
        raise Refusal(absent, code=code)

    @contextmanager
    def _writing(self) -> Iterator[Callable[[str, list[Any]], object]]:
        try:
            with self._database as database:
                yield database.execute
        except sqlite3.DatabaseError as error:
            raise Refusal("not-saved", reason=error) from error


def _table(row: sqlite3.Row) -> Table:
    rules, chosen = read_rules(json.loads(row["rules"])), json.loads(row["chosen_deck"])
    players = (it | {"answers": tuple(it["answers"])} for it in json.loads(row["players"]))
    return Table(
        row["code"],
        rules,
        chosen_deck=chosen and rules.read_deck(chosen),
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
    rounds = (
        it | {"papers": tuple(Paper(**paper) for paper in it["papers"])} for it in state["rounds"]
    )
    state["rounds"] = tuple(Round(**fields) for fields in rounds)
    state["students"] = tuple(Student(**fields) for fields in state["students"])
    return Classroom(**state)


def _kept(row: sqlite3.Row) -> Kept:
    record = Record.from_json(row["record"])
    if row["code"] and (row["sealed"] or not record.game.outcome):
        raise Refusal("no-review")
    # A class's reviews are opened on the projector, where the teacher decides about names.
    answers = [] if row["kind"] == "class" else json.loads(row["answers"])
    return Kept(record, json.loads(row["reasons"]), answers)


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    """Tables in play are held in memory too, so only one server may use a folder."""
    lock = FileLock(folder / "server.lock", blocking=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise HanabiError(words.FOLDER_IN_USE.format(folder=folder)) from None
    except OSError as error:
        fault = words.CANNOT_USE_FOLDER.format(folder=folder, reason=error.strerror)
        raise HanabiError(fault) from None
    try:
        with closing(_connect(folder / FILE)) as database:
            yield Store(database)
    finally:
        lock.release()


def _connect(file: Path) -> sqlite3.Connection:
    try:
        # Only the event loop uses it, but that need not be the thread that opened it.
        database = sqlite3.connect(file, check_same_thread=False)
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise HanabiError(words.NEWER.format(file=file, found=found, known=FORMAT))
        if found < FORMAT and database.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError(words.NOT_OURS)
        # A commit then survives a killed server, without waiting for the disk at every move.
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA secure_delete = true")  # A deleted class leaves nothing behind.
        database.row_factory = sqlite3.Row
        if found < FORMAT:
            database.executescript(SCHEMA)
    except sqlite3.DatabaseError as error:
        raise HanabiError(words.DAMAGED.format(file=file, reason=error)) from None
    return database
