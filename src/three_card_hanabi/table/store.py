"""Tables and their games in SQLite. docs/formats.md describes the schema."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from filelock import FileLock, Timeout

from three_card_hanabi.engine import HanabiError, Record, read_rules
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
    saved_at REAL NOT NULL
);
CREATE TABLE games (
    code TEXT NOT NULL REFERENCES tables,
    game_number INTEGER NOT NULL,
    record TEXT NOT NULL,
    reasons TEXT NOT NULL,
    PRIMARY KEY (code, game_number)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def has(self, code: str) -> bool:
        query = "SELECT 1 FROM tables WHERE code = ?"
        return self._database.execute(query, [code]).fetchone() is not None

    def load(self, code: str) -> Table:
        query = """
            SELECT rules, chosen_deck, players, game_number, record, reasons
            FROM tables LEFT JOIN games USING (code, game_number) WHERE code = ?
        """
        try:
            if row := self._database.execute(query, [code]).fetchone():
                return _table(code, *row)
        except (sqlite3.DatabaseError, ValueError, TypeError) as error:
            raise Refusal("damaged-table", code=code) from error
        raise Refusal("no-table", code=code)

    def save(self, table: Table) -> None:
        """All of it or none of it. The table's earlier games stay as they are."""
        deck = table.chosen_deck and [str(card) for card in table.chosen_deck]
        fields = (table.rules.settings(), deck, [asdict(player) for player in table.players])
        try:
            with self._database as database:
                database.execute(
                    "REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?)",
                    [table.code, *map(json.dumps, fields), table.game_number, time.time()],
                )
                if table.game:
                    record = Record(table.game, table.names).to_json()
                    database.execute(
                        "REPLACE INTO games VALUES (?, ?, ?, ?)",
                        [table.code, table.game_number, record, json.dumps(table.reasons)],
                    )
        except sqlite3.DatabaseError as error:
            raise Refusal("not-saved", reason=error) from error


def _table(
    code: str,
    settings: str,
    deck: str,
    players: str,
    number: int,
    record: str | None,
    reasons: str | None,
) -> Table:
    rules, chosen = read_rules(json.loads(settings)), json.loads(deck)
    return Table(
        code,
        rules,
        chosen_deck=chosen and rules.read_deck(chosen),
        players=tuple(Player(**fields) for fields in json.loads(players)),
        game=Record.from_json(record).game if record else None,
        game_number=number,
        reasons=tuple(json.loads(reasons or "[]")),
    )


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
        if found < FORMAT:
            database.executescript(SCHEMA)
    except sqlite3.DatabaseError as error:
        raise HanabiError(words.DAMAGED.format(file=file, reason=error)) from None
    return database
