"""Tables and reviews, as JSON on the browser's shelf. docs/formats.md describes it."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from three_card_hanabi.engine import Record
from three_card_hanabi.play.ports import KeptGame
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.table.codes import new_code
from three_card_hanabi.play.table.rows import ROWS, UNREADABLE, Row, read_table, table_row
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.site.answering.browser import KeyValueStore

FORMAT = 1
TABLES, REVIEWS = "tables/", "reviews/"

Made = TypeVar("Made")


class Contents(NamedTuple):
    tables: dict[str, Table]  # By code. One that was never dealt has nothing to keep.
    reviews: dict[str, KeptGame]

    def add(self, name: str, text: str) -> None:
        if name.startswith(REVIEWS):
            self.reviews[name.removeprefix(REVIEWS)] = _read(text, _kept_game)
        elif name != TABLES + str((table := _read(text, read_table)).code):
            raise Refusal("unreadable-here")
        elif table.game and table.review:
            self.tables[table.code] = table


class BrowserStorage:
    def __init__(self, shelf: KeyValueStore) -> None:
        self._shelf = shelf

    def free_code(self) -> str:
        while self.has_table(code := new_code()):
            pass
        return code

    def has_table(self, code: str) -> bool:
        return bool(self._shelf.get(TABLES + code))

    def load(self, code: str) -> Table:
        return self._load(TABLES + code, read_table)

    def save(self, table: Table, /) -> None:
        # Only a server's `hanabi export` needs the facts.
        self._write(TABLES + table.code, table_row(replace(table, facts=None)))
        if table.review and table.game and table.game.outcome:
            record, answers = Record(table.game, table.names), tuple(table.written())
            game = KeptGame(
                table.variant, record, table.reasons, answers, table.code, table.game_number
            )
            self.save_review(table.review, game)

    def save_move(self, table: Table) -> None:
        self.save(table)

    def load_review(self, review: str) -> KeptGame:
        return self._load(REVIEWS + review, _kept_game)

    def save_review(self, review: str, game: KeptGame) -> None:
        self._write(REVIEWS + review, ROWS.unstructure(game))

    def contents(self) -> Contents:
        return self._survey()[0]

    def sound_entries(self) -> dict[str, str]:
        return self._survey()[1]

    def _survey(self) -> tuple[Contents, dict[str, str]]:
        """Passes over what is damaged, but not what a newer version wrote."""
        contents, entries = Contents({}, {}), {}
        for name in self._shelf.names():
            try:
                contents.add(name, text := self._shelf.get(name) or "")
                entries[name] = text
            except Refusal as refusal:
                if refusal.kind == "newer-version":
                    raise
        return contents, entries

    def _write(self, name: str, row: Row) -> None:
        row["setup"] = row.pop("variant")
        self._shelf.put(name, json.dumps({"format": FORMAT, **row}))

    def _load(self, name: str, make: Callable[[Row], Made]) -> Made:
        if not (text := self._shelf.get(name)):
            raise Refusal("not-in-this-browser")
        return _read(text, make)


def _read(text: str, make: Callable[[Row], Made]) -> Made:
    try:
        entry = json.loads(text)
        if entry["format"] <= FORMAT:
            return make(entry | {"variant": entry["setup"]})
    except UNREADABLE as error:
        raise Refusal("unreadable-here") from error
    raise Refusal("newer-version")


def _kept_game(row: Row) -> KeptGame:
    return ROWS.structure(row, KeptGame)
