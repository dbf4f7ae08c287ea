"""The options that several commands share."""

from typing import Annotated, Any

import typer

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.words import faults
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.grammar import quoted

BAD_INPUT = 2

Preset = Annotated[str, typer.Option(metavar="NAME", help=words.HELP["preset"])]
Changes = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help=words.HELP["rule"])
]
AsJson = Annotated[bool, typer.Option("--json", help=words.HELP["json"])]


def read_changes(changes: list[str] | None) -> dict[str, Any]:
    pairs = []
    for change in changes or []:
        key, equals, value = change.partition("=")
        if not equals:
            raise HanabiError(faults.NOT_A_RULE.format(text=quoted(change)))
        pairs.append((key, value))
    return tidy_settings(pairs)
