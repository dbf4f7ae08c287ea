"""The JSON in a game's `facts` column. It is written at every move, so its rows are short."""

from typing import NamedTuple

from typing_extensions import TypedDict

from three_card_hanabi.play.facts import Actor, Facts, MoveFacts
from three_card_hanabi.play.table import Table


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


def facts_row(table: Table, facts: Facts) -> FactsRow:
    return {
        "mode": table.mode.kind,
        "deck_chosen": bool(table.chosen_deck),
        "table": facts.table,
        "classroom": facts.classroom,
        "round": facts.round,
        "date": facts.date,
        "seats": [ActorRow(it.person, it.bot, it.remote) for it in facts.seats],
        "moves": [
            MoveRow(by.person, by.bot, by.remote, seconds, hint)
            for by, seconds, hint in facts.moves
        ],
        "hint": facts.hint,
    }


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
