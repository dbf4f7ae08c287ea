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
from three_card_hanabi.engine.story import TITLE
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.lab.files import is_stream, write_file
from three_card_hanabi.text import printable


def read(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Rule sheets.")],
    as_json: AsJson = False,
) -> None:
    """Say which rules a sheet describes."""
    from rich.console import Console

    from three_card_hanabi.formats.sheet.reading import draft_sheet
    from three_card_hanabi.terminal.sheet import understood

    def tell(file: str, text: str) -> None:
        draft = draft_sheet(text)
        variant, notes = draft.accepted()
        if as_json:
            print(json.dumps({"file": file, **variant.fields(), "notes": [*map(str, notes)]}))
        else:
            Console().print(understood(variant, file, draft.sentences))
        for note in notes:
            warn(f"{printable(file)}: {note}")

    for_each_file(files, tell)


def write(
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="The file to write. Without it: standard output."
        ),
    ] = None,
    as_json: AsJson = False,
    preset: Preset = None,
    sheet: SheetFile = None,
    changes: Changes = None,
) -> None:
    """Write a sheet for the chosen rules."""
    chosen = Chosen(preset, sheet, changes)
    variant = chosen.variant()
    written = write_sheet(variant, chosen.sheet_text)
    if out:
        write_file(out, written)
    if as_json:
        print(json.dumps(variant.fields() | {"title": variant.title or str(TITLE)}))
    elif not out:
        sys.stdout.buffer.write(written)
    elif not is_stream(out):  # The message could land in the sheet.
        print(f"The sheet is in {printable(str(out))}.")
