"""The command for the static site."""

from pathlib import Path
from typing import Annotated

import typer

from three_card_hanabi.cli.options import warn
from three_card_hanabi.text import printable


def site(
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write.")],
) -> None:
    """Write the game as static files, which any web host can serve. It needs Node.js and npm."""
    from three_card_hanabi.site.building.contents import site_files
    from three_card_hanabi.site.building.folder import write_site

    warn("Building the site. The first time, this fetches Pyodide and NumPy.")
    files = site_files()
    write_site(out, files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {printable(str(out))}: {len(files)} files, {megabytes:.1f} MB.")
    print("To try it, run `python -m http.server` there, and open the address that it prints.")
