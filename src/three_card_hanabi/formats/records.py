"""A game's file, whether it is our own record or a hanab.live export."""

import re

from three_card_hanabi.engine import BadRecord, Record, read_rules
from three_card_hanabi.engine.json_text import parse_json
from three_card_hanabi.engine.record import RulesFrom
from three_card_hanabi.text import Message

LINK = re.compile(r"https?://\S+|(?:www\.)?hanab\.live/\S*", re.IGNORECASE)
ONE_TO_A_LINE = re.compile(r"\{.*\}\r?\n\{")
# What is left open runs to the end of the text, so that no part is scanned twice.
STRING_OR_COMMENT = re.compile(r'("(?:[^"\\]|\\.)*+"?)|//[^\r\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)


def read_record(text: str, rules_from: RulesFrom = read_rules) -> Record:
    if link := LINK.match(text.lstrip()):
        on_the_site = "hanab.live" in link[0].lower()
        raise BadRecord(Message("hanab-live.link") if on_the_site else Message("record.link"))
    if ONE_TO_A_LINE.match(text):
        raise BadRecord(Message("record.data-set"))
    fields = parse_json(STRING_OR_COMMENT.sub(_blank_if_comment, text))
    if isinstance(fields, dict) and "actions" in fields and "moves" not in fields:
        from three_card_hanabi.formats.hanab_live import read_export  # Pydantic is slow to load.

        return read_export(fields, rules_from)
    return Record.from_fields(fields, rules_from)


def _blank_if_comment(found: re.Match[str]) -> str:
    """Spaces keep the line and column of any later fault true."""
    return found[1] or "\n".join(" " * len(line) for line in found[0].split("\n"))
