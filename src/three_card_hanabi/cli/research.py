"""The commands for studying bots beside people: seating one, and taking the games home."""

import re
import secrets
import shlex
import signal
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from three_card_hanabi.bots import DEFAULT_BOT, bot_name
from three_card_hanabi.cli.options import BAD_INPUT, warn
from three_card_hanabi.cli.stored import ServerFolder, folder_to_read
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.room.pace import Pace


def sit(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's invitation.")],
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"One of ours, or your own as module:Class. Without it: {DEFAULT_BOT}.",
        ),
    ] = None,
    name: Annotated[
        str, typer.Option(metavar="TEXT", help="Its name at the table. Without it: a firework's.")
    ] = "",
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Leave after this many games.")
    ] = None,
    pause: Annotated[
        float,
        typer.Option(
            min=0,
            max=Pace.remote_timeout / 2,
            metavar="SECONDS",
            help="The least time that a move takes, so that people can follow.",
        ),
    ] = Pace.bot_pause,
    key: Annotated[
        str | None,
        typer.Option(
            "--key", metavar="KEY", help="Come back to the seat with this key. It needs --bot."
        ),
    ] = None,
) -> None:
    """Seat a bot at a running table. It plays from this computer, until Ctrl-C."""
    from three_card_hanabi.bots.checking import load_teammate
    from three_card_hanabi.client.links import read_link
    from three_card_hanabi.client.routes import Routes
    from three_card_hanabi.client.sitting import Sitting

    if key is not None and not re.fullmatch(r"[A-Za-z0-9_-]{32,64}", key):
        raise HanabiError("--key takes the whole key that was printed when the bot sat down.")
    if key and bot is None:
        raise HanabiError("--key needs --bot too, to say which bot comes back to the seat.")
    table, bot = read_link(link), bot_name(DEFAULT_BOT if bot is None else bot)
    routes = Routes(table, key or secrets.token_hex(16))
    again = ["hanabi", "sit", f"{table.server}/t/{table.code}", "--bot", bot]
    again += ["--pause", f"{pause:g}"] if pause != Pace.bot_pause else []
    again += ["--games", str(games)] if games else []
    again += ["--key", routes.key]
    say = partial(print, flush=True)
    sitting = Sitting(routes, load_teammate(bot), pause, say, warn)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sitting.check_table()
    if key:
        sitting.check_key()
    try:
        with suppress(KeyboardInterrupt):
            sitting.join(bot, name)
            say(f"Press Ctrl-C to leave. To come back to this seat:\n  {shlex.join(again)}")
            sitting.play(games)
    finally:
        sitting.leave()
    if sitting.faults:
        raise typer.Exit(BAD_INPUT)


def export(
    data: ServerFolder = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="The file to write. Without it: standard output."
        ),
    ] = None,
    names: Annotated[
        bool, typer.Option("--names", help="Add the players' names, and each table's title.")
    ] = False,
    answers: Annotated[
        bool, typer.Option("--answers", help="Add what the players wrote after each game.")
    ] = False,
    house_rules: Annotated[
        bool, typer.Option("--house-rules", help="Add the wording of the house rules.")
    ] = False,
    bot_names: Annotated[
        bool, typer.Option("--bot-names", help="Add the names that remote bots gave themselves.")
    ] = False,
) -> None:
    """Write a server's finished games as a data set, with a record on each line."""
    from three_card_hanabi.lab.files import write_file
    from three_card_hanabi.server.storage.export import Export

    folder = folder_to_read(data, out)
    games = Export(
        folder, warn, names=names, answers=answers, house_rules=house_rules, bot_names=bot_names
    )
    if out:
        write_file(out, map(str.encode, games.lines()))
    else:
        sys.stdout.writelines(games.lines())
    warn(f"Exported {games.written:,} finished {'game' if games.written == 1 else 'games'}.")
    if games.in_play:
        warn(f"Left out {games.in_play:,} still in play: unfinished, or in a class's open round.")
    if games.damaged:
        raise typer.Exit(BAD_INPUT)
