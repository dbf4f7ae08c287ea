"""The commands for playing, and for looking back at a game."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from three_card_hanabi.cli.options import BAD_INPUT, AsJson, Changes, Preset, read_changes
from three_card_hanabi.engine import HanabiError, Record, Rules, read_rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.grammar import printable

USUAL_PORT = 8710


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help=words.HELP["port"].format(port=USUAL_PORT)),
    ] = None,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help=words.HELP["data"])] = None,
    lan: Annotated[bool, typer.Option("--lan", help=words.HELP["lan"])] = False,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help=words.HELP["no_browser"])
    ] = False,
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    house_rules = read_rules(read_changes(changes), preset)

    from three_card_hanabi.web import server

    ports = range(USUAL_PORT, USUAL_PORT + 20) if port is None else range(port, port + 1)
    server.serve(ports, data, house_rules, lan=lan, browser=not no_browser)


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=words.HELP["files"])],
    as_json: AsJson = False,
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    from rich.console import Console

    from three_card_hanabi.formats.text import read_text
    from three_card_hanabi.terminal.replay import told

    settings = read_changes(changes)

    def rules_from(recorded: dict[str, Any]) -> Rules:
        return read_rules(tidy_settings(recorded.items()) | settings, preset)

    refused = False
    for file in files:
        try:
            record = Record.from_json(read_text(Path(file)), rules_from)
        except HanabiError as error:
            place = words.AT_MOVE_IN_FILE if isinstance(error, MoveError) else words.IN_FILE
            print(place.format(file=printable(file), fault=error), file=sys.stderr)
            refused = True
            continue
        game = record.game
        if as_json:
            counts = {"score": game.score, "lives": game.lives, "clue_tokens": game.clue_tokens}
            print(json.dumps({"file": file, **counts, "over": bool(game.outcome)}))
        else:
            Console().print(told(record, file))
    if refused:
        raise typer.Exit(BAD_INPUT)
