"""The `hanabi` command. Each command imports what it needs, so that `--help` is instant."""

import io
import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from three_card_hanabi.engine import HanabiError, Record, Rules, read_rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.words import faults
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.grammar import printable, quoted

BAD_INPUT = 2
USUAL_PORT = 8710

app = typer.Typer(
    help=words.ABOUT,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Preset = Annotated[str, typer.Option(metavar="NAME", help=words.HELP["preset"])]
Changes = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help=words.HELP["rule"])
]
AsJson = Annotated[bool, typer.Option("--json", help=words.HELP["json"])]


@app.command(help=words.SERVE)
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
    house_rules = read_rules(_settings(changes), preset)

    from three_card_hanabi.web import server

    ports = range(USUAL_PORT, USUAL_PORT + 20) if port is None else range(port, port + 1)
    server.serve(ports, data, house_rules, lan=lan, browser=not no_browser)


@app.command(help=words.REPLAY)
def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=words.HELP["files"])],
    as_json: AsJson = False,
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    from rich.console import Console

    from three_card_hanabi.formats.text import read_text
    from three_card_hanabi.terminal.replay import told

    settings = _settings(changes)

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


def _settings(changes: list[str] | None) -> dict[str, Any]:
    pairs = []
    for change in changes or []:
        key, equals, value = change.partition("=")
        if not equals:
            raise HanabiError(faults.NOT_A_RULE.format(text=quoted(change)))
        pairs.append((key, value))
    return tidy_settings(pairs)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can write every name.
    try:
        app(arguments, prog_name="hanabi")
    except HanabiError as error:
        print(f"hanabi: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
