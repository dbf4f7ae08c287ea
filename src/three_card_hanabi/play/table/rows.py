"""Stored JSON, on a server or in a browser. docs/formats.md describes it.

A row has the fields of its type, so renaming one changes the format. A field that is absent has its
default, so adding one does not.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter

from three_card_hanabi.engine import Card, Game, Record, Rules, read_rules
from three_card_hanabi.play.table.facts import Actor, MoveFacts
from three_card_hanabi.play.table.modes import MODES, Mode
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, Text

Row = dict[str, Any]

# What a damaged row raises.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
OMITTED = override(omit=True)

ROWS = make_converter(detailed_validation=False)


def table_row(table: Table) -> Row:
    record = table.game and Record(table.game, table.names).to_json()
    return {**ROWS.unstructure(table), "record": record}


def read_table(row: Row) -> Table:
    table = ROWS.structure(row, Table)
    if bool(table.game) != (len(table.players) == table.rules.players):
        raise ValueError("A table has a game when it is full, and only then.")
    return table


def _text(stored: object, kind: type[str]) -> str:
    """Left alone, cattrs would make text of anything, and a null name would be "None"."""
    if not isinstance(stored, str):
        raise TypeError(f"{stored!r} is not text.")
    return kind(stored)


def _reason_row(reason: object) -> object:
    if not isinstance(reason, Message):
        return reason
    arguments = {name: _reason_row(value) for name, value in reason.arguments.items()}
    return {"id": reason.id, "arguments": arguments, "english": str(reason)}


def _read_reason(row: Row | str) -> Text:
    if isinstance(row, str):
        return row
    arguments = {
        name: _read_reason(value) if isinstance(value, dict) else value
        for name, value in row["arguments"].items()
    }
    try:
        str(message := Message(row["id"], **arguments))
    except (KeyError, ValueError):  # The catalogue has since dropped or changed it.
        return _text(row["english"], str)
    return message


def _stored_as(kind: Any, write: Callable[[Any], object], read: Callable[[Any], object]) -> None:
    ROWS.register_unstructure_hook(kind, write)
    ROWS.register_structure_hook(kind, lambda row, _: read(row))


ROWS.register_structure_hook(str, _text)
ROWS.register_structure_hook(Game, lambda text, _: Record.from_json(text).game)
_stored_as(Record, Record.to_json, Record.from_json)
_stored_as(Rules, Rules.settings, read_rules)
_stored_as(Card, str, Card.parse)
_stored_as(Mode, attrgetter("kind"), MODES.__getitem__)
ROWS.register_unstructure_hook(Text, _reason_row)
ROWS.register_structure_hook_func(lambda kind: kind == Text, lambda row, _: _read_reason(row))
# Facts are written at every move, so these two are flat lists.
ROWS.register_unstructure_hook(Actor, tuple)
ROWS.register_unstructure_hook(MoveFacts, lambda move: (*move.by, move.seconds, move.hint))
_read_move = ROWS.get_structure_hook(MoveFacts)
ROWS.register_structure_hook(MoveFacts, lambda row, kind: _read_move((row[:3], *row[3:]), kind))

_questions = override(rename="questions")
ROWS.register_unstructure_hook(
    Variant, make_dict_unstructure_fn(Variant, ROWS, own_questions=_questions)
)
ROWS.register_structure_hook(
    Variant, make_dict_structure_fn(Variant, ROWS, own_questions=_questions)
)
_kind, _record = override(rename="kind"), override(rename="record")
ROWS.register_unstructure_hook(
    Table, make_dict_unstructure_fn(Table, ROWS, mode=_kind, game=OMITTED, turn_began=OMITTED)
)
ROWS.register_structure_hook(
    Table, make_dict_structure_fn(Table, ROWS, mode=_kind, game=_record, turn_began=OMITTED)
)
