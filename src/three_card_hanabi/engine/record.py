"""A game as JSON: its rules, deck and moves, and who played."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import reduce
from typing import Any

from three_card_hanabi.engine.errors import BadRecord
from three_card_hanabi.engine.game import Game
from three_card_hanabi.engine.rules import Rules
from three_card_hanabi.engine.settings import read_rules
from three_card_hanabi.words import faults
from three_card_hanabi.words.game import SEAT
from three_card_hanabi.words.grammar import quoted, suggestion

FORMAT = 1
FIELDS: dict[str, Callable[[Any], bool]] = {
    "format": lambda value: type(value) is int and value >= 1,
    "rules": lambda value: isinstance(value, dict),
    "players": lambda value: isinstance(value, list) and all(isinstance(v, str) for v in value),
    "deck": lambda value: isinstance(value, list),
    "moves": lambda value: isinstance(value, list),
    "stopped": lambda value: isinstance(value, bool),
}


@dataclass(frozen=True)
class Record:
    game: Game
    players: tuple[str, ...] = ()  # A name for each seat, or none at all.

    def __post_init__(self) -> None:
        names, seats = len(self.players), self.game.rules.players
        if names not in (0, seats):
            raise BadRecord(faults.WRONG_PLAYER_COUNT.format(names=names, players=seats))

    @property
    def names(self) -> tuple[str, ...]:
        return self.players or tuple(SEAT.format(seat=seat) for seat in self.game.rules.seats)

    @classmethod
    def from_json(
        cls, text: str, rules_from: Callable[[dict[str, Any]], Rules] = read_rules
    ) -> "Record":
        """Replays every move, so a record that loads is a legal game.

        `rules_from` turns the record's settings into the rules to replay it under.
        """
        fields = _checked(_parsed(text))
        start = Game.deal(rules_from(fields.get("rules", {})), fields["deck"])
        game = reduce(Game.after, fields["moves"], start)
        return cls(game.stop() if fields.get("stopped") else game, tuple(fields.get("players", ())))

    def to_json(self) -> str:
        """One field to a line, so that a person can read and edit it."""
        game = self.game
        fields = {
            "format": FORMAT,
            "rules": game.rules.settings(),
            **({"players": self.players} if self.players else {}),
            "deck": [str(card) for card in game.deck],
            "moves": [str(move) for move in game.moves],
            **({"stopped": True} if game.board.stopped else {}),
        }
        lines = (f'"{key}": {json.dumps(fields[key], ensure_ascii=False)}' for key in fields)
        return "{" + ",\n ".join(lines) + "}\n"


def _parsed(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        reason = error.msg.removesuffix(" at")
        raise BadRecord(faults.NOT_JSON.format(reason=reason, **where)) from None
    except BadRecord:
        raise
    except (RecursionError, ValueError):
        raise BadRecord(faults.JSON_TOO_BIG) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left alone, the parser would keep the last of two values and say nothing."""
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(faults.SETTING_TWICE.format(key=quoted(key)))
        fields[key] = value
    return fields


def _checked(written: object) -> dict[str, Any]:
    if not isinstance(written, dict):
        raise BadRecord(faults.NOT_A_RECORD)
    fields = _without_repeats([(key.strip().lower(), value) for key, value in written.items()])
    if FIELDS["format"](found := fields.get("format")) and fields["format"] > FORMAT:
        raise BadRecord(faults.NEWER_FORMAT.format(found=found, known=FORMAT))
    for field, value in fields.items():
        if field in FIELDS and not FIELDS[field](value):
            shape = faults.SHAPES[field]
            raise BadRecord(
                faults.FIELD_SHAPE.format(field=field, shape=shape, value=quoted(value))
            )
        # Other programs may add fields, but a slip such as "rule" would change the game unseen.
        if field not in FIELDS and get_close_matches(field, FIELDS.keys() - fields, cutoff=0.8):
            hint = suggestion(field, FIELDS)
            raise BadRecord(faults.FIELD_MISSPELT.format(field=quoted(field), suggestion=hint))
    for field in ("deck", "moves"):
        if field not in fields:
            raise BadRecord(faults.FIELD_MISSING.format(field=field))
    return fields
