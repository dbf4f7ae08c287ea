"""The commands for playing, and for looking back at a game."""

import json
import random
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.cli.options import BAD_INPUT, AsJson, Changes, Preset, read_changes
from three_card_hanabi.engine import HanabiError, Record, Rules, read_rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.bots import GAME_OVER
from three_card_hanabi.words.grammar import printable, quoted, suggestion
from three_card_hanabi.words.printout import WRITTEN
from three_card_hanabi.words.table import REFUSALS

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


def play(
    bot: Annotated[str, typer.Option(metavar="NAME", help=words.HELP["teammate"])] = DEFAULT_BOT,
    seed: Annotated[int | None, typer.Option(metavar="N", help=words.HELP["deal"])] = None,
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    from rich.console import Console

    from three_card_hanabi.terminal import play as terminal

    rules, console = read_rules(read_changes(changes), preset), Console(highlight=False)
    if bot not in HONEST_BOTS:
        hint = suggestion(bot, HONEST_BOTS)
        raise HanabiError(REFUSALS["no-bot"].format(name=quoted(bot), suggestion=hint))
    if record := terminal.play(rules, bot, random.Random(seed), console):
        from three_card_hanabi.lab.review import review

        print(f"\n{review(record).summary}")


def print_game(
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help=words.HELP["pdf"])
    ] = Path("three-card-hanabi.pdf"),
    paper: Annotated[str, typer.Option(metavar="SIZE", help=words.HELP["paper"])] = "a4",
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    from three_card_hanabi.formats.printout import printout
    from three_card_hanabi.lab.files import writing_in

    pdf = printout(read_rules(read_changes(changes), preset), paper)
    with writing_in(out.parent):
        out.write_bytes(pdf)
    print(WRITTEN.format(file=printable(str(out))))


def replay(
    files: Files,
    with_review: Annotated[bool, typer.Option("--review", help=words.HELP["review"])] = False,
    as_json: AsJson = False,
    preset: Preset = "sheet",
    changes: Changes = None,
) -> None:
    from rich.console import Console

    from three_card_hanabi.terminal.replay import told

    def tell(file: str, record: Record) -> None:
        game, shown = record.game, [told(record, file)]
        facts = {"file": file, "score": game.score, "lives": game.lives}
        facts |= {"clue_tokens": game.clue_tokens, "over": bool(game.outcome)}
        if with_review:
            from three_card_hanabi.lab.review import review
            from three_card_hanabi.terminal.review import reviewed

            facts |= asdict(found := review(record))
            shown.append(reviewed(record, found))
        if as_json:
            print(json.dumps(facts))
        else:
            Console().print(*shown)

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
    from three_card_hanabi.formats.records import read_record
    from three_card_hanabi.formats.text import read_text

    settings = read_changes(changes)

    def rules_from(recorded: dict[str, Any]) -> Rules:
        return read_rules(tidy_settings(recorded.items()) | settings, preset)

    refused = False
    for file in files:
        try:
            use(file, read_record(read_text(Path(file)), rules_from))
        except HanabiError as error:
            place = words.AT_MOVE_IN_FILE if isinstance(error, MoveError) else words.IN_FILE
            print(place.format(file=printable(file), fault=error), file=sys.stderr)
            refused = True
    if refused:
        raise typer.Exit(BAD_INPUT)
