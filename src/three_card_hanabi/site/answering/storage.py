"""Tables and reviews, as JSON on the browser's shelf. docs/formats.md describes it."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from three_card_hanabi.engine import HanabiError, Record
from three_card_hanabi.play.ports import KeptGame
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.table import rows
from three_card_hanabi.play.table.codes import new_code
from three_card_hanabi.play.table.modes import MODES
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.site.answering.browser import KeyValueStore

FORMAT = 1
TABLES, REVIEWS = "tables/", "reviews/"

Entry = dict[str, Any]
Made = TypeVar("Made")


class Contents(NamedTuple):
    tables: dict[str, Table]  # By code. One that was never dealt has nothing to keep.
    reviews: dict[str, KeptGame]

    def add(self, name: str, text: str) -> None:
        if name.startswith(REVIEWS):
            self.reviews[name.removeprefix(REVIEWS)] = _read(text, _kept_game)
        elif name != TABLES + str((table := _read(text, _table)).code):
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
        return self._load(TABLES + code, _table)

    def save(self, table: Table, /) -> None:
        self._write(TABLES + table.code, _table_entry(table))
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
        self._write(REVIEWS + review, _review_entry(game))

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

    def _write(self, name: str, entry: Entry) -> None:
        self._shelf.put(name, json.dumps({"format": FORMAT, **entry}))

    def _load(self, name: str, make: Callable[[Entry], Made]) -> Made:
        if not (text := self._shelf.get(name)):
            raise Refusal("not-in-this-browser")
        return _read(text, make)


def _read(text: str, make: Callable[[Entry], Made]) -> Made:
    try:
        entry = json.loads(text)
        if entry["format"] <= FORMAT:
            return make(entry)
    except (HanabiError, ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Refusal("unreadable-here") from error
    raise Refusal("newer-version")


def _table_entry(table: Table) -> Entry:
    """Without the facts that only a server's `hanabi export` reads."""
    return {
        "code": table.code,
        "setup": rows.variant_row(table.variant),
        "chosen_deck": table.chosen_deck and [str(card) for card in table.chosen_deck],
        "players": [rows.player_row(player) for player in table.players],
        "record": table.game and Record(table.game, table.names).to_json(),
        "game_number": table.game_number,
        "reasons": [rows.reason_row(reason) for reason in table.reasons],
        "kind": table.mode.kind,
        "review": table.review,
    }


def _table(entry: Entry) -> Table:
    variant, chosen = rows.read_variant(entry["setup"]), entry["chosen_deck"]
    return Table(
        entry["code"],
        variant,
        chosen_deck=variant.rules.read_deck(chosen) if chosen else None,
        players=tuple(map(rows.read_player, entry["players"])),
        game=Record.from_json(entry["record"]).game if entry["record"] else None,
        game_number=entry["game_number"],
        reasons=tuple(map(rows.read_reason, entry["reasons"])),
        mode=MODES[entry["kind"]],
        review=entry["review"],
    )


def _review_entry(game: KeptGame) -> Entry:
    return {
        "setup": rows.variant_row(game.variant),
        "record": game.record.to_json(),
        "reasons": [rows.reason_row(reason) for reason in game.reasons],
        "answers": [rows.answer_row(answer) for answer in game.answers],
        "code": game.code,
        "game_number": game.game_number,
    }


def _kept_game(entry: Entry) -> KeptGame:
    return KeptGame(
        rows.read_variant(entry["setup"]),
        Record.from_json(entry["record"]),
        tuple(map(rows.read_reason, entry["reasons"])),
        tuple(map(rows.read_written, entry["answers"])),
        entry["code"],
        entry["game_number"],
    )
