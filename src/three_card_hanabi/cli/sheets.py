"""The commands for boardgameBuilder's sheets."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from three_card_hanabi.cli.options import (
    AsJson,
    Changes,
    Chosen,
    Preset,
    SheetFile,
    for_each_file,
    warn,
)
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.lab.files import is_stream, write_file
from three_card_hanabi.words import sheet as words
from three_card_hanabi.words.game import TITLE
from three_card_hanabi.words.grammar import printable
from three_card_hanabi.words.terminal import IN_FILE


def read(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=words.HELP["files"])],
    as_json: AsJson = False,
) -> None:
    from rich.console import Console

    from three_card_hanabi.formats.sheet.reading import read_sheet
    from three_card_hanabi.terminal.sheet import understood

    def tell(file: str, text: str) -> None:
        sheet, notes = read_sheet(text)
        if as_json:
            print(json.dumps({"file": file, **sheet.fields(), "notes": notes}))
        else:
            Console().print(understood(sheet, file))
        for note in notes:
            warn(IN_FILE.format(file=printable(file), fault=note))

    for_each_file(files, tell)


def write(
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE", help=words.HELP["out"])
    ] = None,
    as_json: AsJson = False,
    preset: Preset = None,
    sheet: SheetFile = None,
    changes: Changes = None,
) -> None:
    chosen = Chosen(preset, sheet, changes).sheet()
    if out:
        write_file(out, write_sheet(chosen))
    if as_json:
        print(json.dumps(chosen.fields() | {"title": chosen.title or TITLE}))
    elif not out:
        sys.stdout.buffer.write(write_sheet(chosen))
    elif not is_stream(out):  # The message could land in the sheet.
        print(words.WRITTEN.format(file=printable(str(out))))
