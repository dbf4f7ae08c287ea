"""A table or a game, to and from the columns of its row."""

import json
import sqlite3
import time

from pydantic import TypeAdapter

from three_card_hanabi.engine import Record
from three_card_hanabi.play.ports import KeptGame
from three_card_hanabi.play.table import rows
from three_card_hanabi.play.table.modes import MODES
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.storage.fact_rows import (
    facts_json,
    people_json,
    read_facts,
    stored_facts,
)
from three_card_hanabi.text import Text

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError)  # What a damaged row raises.

VARIANT = TypeAdapter(rows.VariantRow)
DECK = TypeAdapter[list[str] | None](list[str] | None)
PLAYERS = TypeAdapter(list[rows.PlayerRow])
ANSWERS = TypeAdapter(list[rows.AnswerRow])
HASHES = TypeAdapter(list[str | None])
REASONS = TypeAdapter(list[rows.MessageRow | str])

Columns = dict[str, object]


def table_columns(table: Table) -> Columns:
    return {
        "code": table.code,
        "sheet": json.dumps(rows.variant_row(table.variant)),
        "chosen_deck": json.dumps(table.chosen_deck and [str(card) for card in table.chosen_deck]),
        "players": json.dumps([rows.player_row(player) for player in table.players]),
        "game_number": table.game_number,
        "kind": table.mode.kind,
        "sealed": table.sealed,
        "saved_at": time.time(),
    }


def move_columns(table: Table) -> Columns:
    """Those of the game's row that a move changes, and `review`, which finds the row."""
    assert table.game
    return {
        "review": table.review,
        "reviewable": bool(table.game.outcome) and not table.sealed,
        "record": Record(table.game, table.names).to_json(),
        "reasons": _reasons_json(table.reasons),
        "facts": facts_json(table),
    }


def answers_json(table: Table) -> str:
    return json.dumps([rows.answer_row(it) for it in table.written()])


def kept_game_columns(review: str, game: KeptGame) -> Columns:
    return {
        "review": review,
        "code": game.code,
        "game_number": game.game_number,
        "sheet": json.dumps(rows.variant_row(game.variant)),
        "answers": json.dumps([rows.answer_row(it) for it in game.answers]),
        "reviewable": True,
        "record": game.record.to_json(),
        "reasons": _reasons_json(game.reasons),
        "people": people_json(game.facts),
    }


def read_table(row: sqlite3.Row) -> Table:
    """From its own row, joined with its game's."""
    variant, chosen = stored_variant(row), DECK.validate_json(row["chosen_deck"])
    return Table(
        row["code"],
        variant,
        chosen_deck=variant.rules.read_deck(chosen) if chosen else None,
        players=tuple(map(rows.read_player, PLAYERS.validate_json(row["players"]))),
        game=Record.from_json(row["record"]).game if row["record"] else None,
        game_number=row["game_number"],
        reasons=_stored_reasons(row),
        mode=MODES[row["kind"]],
        sealed=bool(row["sealed"]),
        review=row["review"],
        facts=read_facts(facts) if (facts := stored_facts(row)) else None,
    )


def read_kept_game(row: sqlite3.Row) -> KeptGame:
    return KeptGame(
        variant=stored_variant(row),
        record=Record.from_json(row["record"]),
        reasons=_stored_reasons(row),
        answers=tuple(map(rows.read_written, ANSWERS.validate_json(row["answers"]))),
        code=row["code"],
        game_number=row["game_number"],
        key_hashes=tuple(HASHES.validate_json(row["key_hashes"] or "[]")),
        facts=read_facts(facts) if (facts := stored_facts(row)) else None,
    )


def stored_variant(row: sqlite3.Row) -> Variant:
    return rows.read_variant(VARIANT.validate_json(row["sheet"]))


def _reasons_json(reasons: tuple[Text, ...]) -> str:
    return json.dumps([rows.reason_row(reason) for reason in reasons])


def _stored_reasons(row: sqlite3.Row) -> tuple[Text, ...]:
    return tuple(map(rows.read_reason, REASONS.validate_json(row["reasons"] or "[]")))
