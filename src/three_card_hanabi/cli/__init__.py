"""The `hanabi` command. Each command imports what it needs, so that `--help` is instant."""

import os
import sys

import typer

from three_card_hanabi.cli import lab, play, sheets
from three_card_hanabi.cli.options import BAD_INPUT, warn
from three_card_hanabi.cli.streams import guard_streams
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.words import lab as lab_words
from three_card_hanabi.words import sheet as sheet_words
from three_card_hanabi.words import terminal as words

app = typer.Typer(
    help=words.ABOUT,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(help=words.SERVE)(play.serve)
app.command(help=words.PLAY)(play.play)
app.command("print", help=words.PRINT)(play.print_game)
app.command(help=words.REPLAY)(play.replay)
app.command(help=words.HINT)(play.hint)
app.command(help=lab_words.SIMULATE)(lab.simulate)
app.command(help=lab_words.SOLVE)(lab.solve)
app.command(help=lab_words.SWEEP)(lab.sweep)
sheet = typer.Typer(help=sheet_words.ABOUT, no_args_is_help=True, rich_markup_mode=None)
sheet.command(help=sheet_words.READ)(sheets.read)
sheet.command(help=sheet_words.WRITE)(sheets.write)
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
        warn(words.REFUSED.format(fault=error))
        sys.exit(BAD_INPUT)
    finally:
        sys.stdout.flush()  # While a failure can still set the exit status.
