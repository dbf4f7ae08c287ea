"""The `hanabi` command. Each command imports what it needs, so that `--help` is instant."""

import os
import sys

import typer

from three_card_hanabi.cli import lab, play, sheets
from three_card_hanabi.cli.options import BAD_INPUT, warn
from three_card_hanabi.cli.streams import guard_streams
from three_card_hanabi.engine import HanabiError

app = typer.Typer(
    help="Three-card Hanabi: a six-minute cooperative card game. With no command, it "
    "opens the game in your browser, and takes the options of serve.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(help="Open the game in your browser.")(play.serve)
app.command(help="Play in the terminal, with bots.")(play.play)
app.command("print", help="Write the game as a PDF: rules, a mat, tokens, and cards to cut out.")(
    play.print_game
)
app.command(help="Tell recorded games, move by move.")(play.replay)
app.command(help="Suggest the next move of each unfinished game, for the seat on turn.")(play.hint)
app.command(help="Play many games with copies of one bot, and show their scores.")(lab.simulate)
app.command(help="Find the best that can be scored: on one deck, or on average over every deal.")(
    lab.solve
)
app.command(help="Measure the bots and the bounds over a grid of settings.")(lab.sweep)
sheet = typer.Typer(
    help="Read and write boardgameBuilder's rule sheets.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
sheet.command(help="Say which rules a sheet describes.")(sheets.read)
sheet.command(help="Write a sheet for the chosen rules.")(sheets.write)
app.add_typer(sheet, name="sheet")


def main() -> None:
    # The bots' matrices are small, so NumPy's own threads would only get in the way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    guard_streams(output_matters=arguments[0] != "serve")
    try:
        app(arguments, prog_name="hanabi")
    except HanabiError as error:
        warn(f"hanabi: {error}")
        sys.exit(BAD_INPUT)
    finally:
        sys.stdout.flush()  # While a failure can still set the exit status.
