"""The commands for playing, and for looking back at a game."""

import json
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from three_card_hanabi.bots import DEFAULT_BOT
from three_card_hanabi.cli.options import BAD_INPUT, AsJson, Changes, Preset, read_changes
from three_card_hanabi.engine import HanabiError, Record, Rules, read_rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.bots import GAME_OVER
from three_card_hanabi.words.grammar import printable

USUAL_PORT = 8710

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help=words.HELP["files"])]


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
    files: Files, as_json: AsJson = False, preset: Preset = "sheet", changes: Changes = None
) -> None:
    from rich.console import Console

    from three_card_hanabi.terminal.replay import told

    def tell(file: str, record: Record) -> None:
        game = record.game
        if as_json:
            counts = {"score": game.score, "lives": game.lives, "clue_tokens": game.clue_tokens}
            print(json.dumps({"file": file, **counts, "over": bool(game.outcome)}))
        else:
            Console().print(told(record, file))

    _for_each_record(files, preset, changes, tell)


def hint(
    files: Files,
    bot: Annotated[str, typer.Option(metavar="NAME", help=words.HELP["bot"])] = DEFAULT_BOT,
    seed: Annotated[int, typer.Option(metavar="N", help=words.HELP["seed"])] = 0,
    as_json: AsJson = False,
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    from three_card_hanabi.bots.loading import asked, caveat, load_player

    make_player = load_player(bot)

    def tell(file: str, record: Record) -> None:
        game = record.game
        if game.outcome:
            raise HanabiError(GAME_OVER)
        random.seed(seed)
        with asked(game.turn + 1):
            choice = make_player()(game)
            move = str(game.after(choice.move).moves[-1])
        note = caveat(bot, game.rules)
        if as_json:
            print(json.dumps({"file": file, "move": move, "why": choice.why, "caveat": note}))
        else:
            print(printable(words.HINTED.format(file=file, move=move, why=choice.why)), note or "")

    _for_each_record(files, preset, changes, tell)


def _for_each_record(
    files: list[str], preset: str, changes: list[str] | None, use: Callable[[str, Record], None]
) -> None:
    """A bad file is reported, and the good ones are still done."""
    from three_card_hanabi.formats.text import read_text

    settings = read_changes(changes)

    def rules_from(recorded: dict[str, Any]) -> Rules:
        return read_rules(tidy_settings(recorded.items()) | settings, preset)

    refused = False
    for file in files:
        try:
            use(file, Record.from_json(read_text(Path(file)), rules_from))
        except HanabiError as error:
            place = words.AT_MOVE_IN_FILE if isinstance(error, MoveError) else words.IN_FILE
            print(place.format(file=printable(file), fault=error), file=sys.stderr)
            refused = True
    if refused:
        raise typer.Exit(BAD_INPUT)
