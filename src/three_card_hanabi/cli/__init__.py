"""The `hanabi` command. Each command imports what it needs, so that `--help` is instant."""

import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from three_card_hanabi.cli import lab, play, research, serve, sheets, site, stored
from three_card_hanabi.cli.options import BAD_INPUT, warn, warn_of_dropped_bots
from three_card_hanabi.cli.streams import guard_streams
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import to_reader

OWN_OPTIONS = ("-h", "--help", "--version")  # Any other is for `serve`.


class Commands(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        """By the time that a command is called, only the last of a repeated option is left."""
        name, command, arguments = super().resolve_command(ctx, args)
        options = command.params if command else []
        warn_of_dropped_bots([it.opts[0] for it in options if not it.multiple], arguments)
        return name, command, arguments


app = typer.Typer(
    cls=Commands,
    help="Three-card Hanabi: a six-minute cooperative card game. With no command, it "
    "opens the game in your browser, and takes the options of serve.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"hanabi {version('three-card-hanabi')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


app.command(context_settings=serve.FROM_ENVIRONMENT)(serve.serve)
app.command()(stored.status)
app.command()(stored.backup)
app.command()(stored.delete)
app.command()(site.site)
app.command()(play.play)
app.command("print")(play.print_game)
app.command()(play.replay)
app.command()(play.hint)
app.command()(lab.simulate)
app.command()(lab.cross_play)
app.command()(lab.solve)
app.command()(lab.sweep)
app.command()(research.sit)
app.command()(research.export)
sheet = typer.Typer(
    help="Read and write boardgameBuilder's rule sheets.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
sheet.command()(sheets.read)
sheet.command()(sheets.write)
app.add_typer(sheet, name="sheet")


def main() -> None:
    # The bots' matrices are small, so NumPy's own threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments.insert(0, "serve")
    guard_streams(output_matters=arguments[0] != "serve")
    try:
        app(arguments, prog_name="hanabi")
    except HanabiError as error:
        warn(f"hanabi: {to_reader(error.message)}")
        sys.exit(BAD_INPUT)
    finally:
        sys.stdout.flush()  # While a failure can still set the exit status.
