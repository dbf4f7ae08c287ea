"""What a server has stored: finding it, and the command that backs it up."""

import os
import signal
from pathlib import Path
from typing import Annotated

import typer

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import printable

ServerFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The server's folder. Without it: your own data folder."),
]


def backup(
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="The file to write. It must be new.")
    ],
    data: ServerFolder = None,
) -> None:
    """Make a checked copy of a server's database. The server can keep running."""
    from three_card_hanabi.server.storage.backup import back_up

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that no half copy is left.
    counts = back_up(folder := folder_to_read(data, out), out)
    print(printable(f"Copied the database in {folder} to {out}, and checked the copy."))
    print("It holds:", ", ".join(f"{kind} {count:,}" for kind, count in counts.items()) + ".")


def folder_to_read(data: Path | None, out: Path | None) -> Path:
    """One that has a database, which writing to `out` would not harm."""
    from three_card_hanabi.server.storage.database import FILE, is_kept_by_server, usual_folder

    folder = data or usual_folder()
    shown = "the current folder" if folder == Path() else printable(str(folder))
    if out and is_kept_by_server(out, folder):
        raise HanabiError(f"{printable(str(out))} is the server's own file. Give -o another.")
    try:
        (folder / FILE).stat()
    except OSError as error:
        if os.path.isfile(folder):  # noqa: PTH113 (Unlike Path's, it never raises.)
            cause = f"{shown} is a file. Give --data the folder that has {FILE} in it."
        elif isinstance(error, FileNotFoundError):
            cause = (
                f"there is no {FILE} in {shown}. "
                "Give --data the folder that the server names when it starts."
            )
        else:
            cause = f"cannot read {shown}: {error.strerror}."
        raise HanabiError(cause) from None
    return folder
