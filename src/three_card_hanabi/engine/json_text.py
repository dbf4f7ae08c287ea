"""JSON from anyone: bounded in depth, and with no field silently lost."""

import json
from typing import Any

from three_card_hanabi.engine.errors import BadRecord
from three_card_hanabi.text import Message, quoted

DEEPEST = 20


def parse_json(text: str) -> object:
    try:
        value = DECODER.decode(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        curly = error.doc[error.pos : error.pos + 1] in tuple("“”„\u2018\u2019\xa0")
        if curly:
            raise BadRecord(Message("json.word-processed", **where)) from None
        reason = error.msg.removesuffix(" at")
        raise BadRecord(Message("json.malformed", reason=reason, **where)) from None
    except BadRecord:
        raise
    except RecursionError:
        raise BadRecord(Message("json.too-deep", most=DEEPEST)) from None
    except ValueError:
        raise BadRecord(Message("json.number-too-long")) from None
    level = [value]
    for _ in range(DEEPEST + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        if not nests:
            return value
        level = [
            item for nest in nests for item in (nest.values() if isinstance(nest, dict) else nest)
        ]
    raise BadRecord(Message("json.too-deep", most=DEEPEST))


def _number(text: str) -> float:
    """Some programs write 3 as 3.0."""
    return int(number) if (number := float(text)).is_integer() else number


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left alone, the parser would keep the last of two values and say nothing."""
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(Message("given-twice", key=quoted(key)))
        fields[key] = value
    return fields


def in_lower_case(fields: dict[str, Any]) -> dict[str, Any]:
    return without_repeats([(key.strip().lower(), value) for key, value in fields.items()])


DECODER = json.JSONDecoder(object_pairs_hook=without_repeats, parse_float=_number)
