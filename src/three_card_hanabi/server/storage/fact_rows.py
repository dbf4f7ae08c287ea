"""The JSON in a game's `facts` column. It is written at every move, so its rows are short."""

import sqlite3
from typing import NamedTuple

import orjson
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from three_card_hanabi.play.table.facts import Actor, Facts, MoveFacts
from three_card_hanabi.play.table.table import Table


class ActorRow(NamedTuple):
    person: str | None
    bot: str | None
    remote: bool


class MoveRow(NamedTuple):
    person: str | None
    bot: str | None
    remote: bool
    seconds: float | None
    hint: str | None


class FactsRow(TypedDict):
    mode: str  # This and the next are the table's, which a game outlasts.
    deck_chosen: bool
    table: str
    classroom: str | None
    round: int | None
    date: str
    seats: list[ActorRow]
    moves: list[MoveRow]
    hint: str | None


FACTS = TypeAdapter[FactsRow | None](FactsRow | None)


def facts_json(table: Table) -> str | None:
    """A `FactsRow`. Its named tuples are slow to make, so it writes plain ones."""
    if not (facts := table.facts):
        return None
    row = {
        "mode": table.mode.kind,
        "deck_chosen": bool(table.chosen_deck),
        "table": facts.table,
        "classroom": facts.classroom,
        "round": facts.round,
        "date": facts.date,
        **_people(facts),
        "hint": facts.hint,
    }
    return orjson.dumps(row).decode()


def people_json(facts: Facts | None) -> str:
    """The part of a `FactsRow` that a withdrawal changes."""
    return orjson.dumps(_people(facts) if facts else {}).decode()


def _people(facts: Facts) -> dict[str, object]:
    return {
        "seats": [(it.person, it.bot, it.remote) for it in facts.seats],
        "moves": [
            (by.person, by.bot, by.remote, seconds, hint) for by, seconds, hint in facts.moves
        ],
    }


def stored_facts(row: sqlite3.Row) -> FactsRow | None:
    """An earlier game has none, and a file that has not been upgraded has no such column."""
    return FACTS.validate_json(dict(row).get("facts") or "null")


def read_facts(row: FactsRow) -> Facts:
    return Facts(
        table=row["table"],
        classroom=row["classroom"],
        round=row["round"],
        date=row["date"],
        seats=tuple(map(_actor, row["seats"])),
        moves=tuple(MoveFacts(_actor(it), it.seconds, it.hint) for it in row["moves"]),
        hint=row["hint"],
    )


def _actor(row: ActorRow | MoveRow) -> Actor:
    return Actor(row.person, row.bot, row.remote)
