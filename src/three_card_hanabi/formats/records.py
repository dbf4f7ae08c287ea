"""A game's file, whether it is our own record or a hanab.live export."""

from three_card_hanabi.engine import Record, read_rules
from three_card_hanabi.engine.json_text import parse_json
from three_card_hanabi.engine.record import RulesFrom


def read_record(text: str, rules_from: RulesFrom = read_rules) -> Record:
    fields = parse_json(text)
    if isinstance(fields, dict) and "actions" in fields and "moves" not in fields:
        from three_card_hanabi.formats.hanab_live import read_export  # Pydantic is slow to load.

        return read_export(fields, rules_from)
    return Record.from_fields(fields, rules_from)
