"""The terms of everything that the site ships, in one file."""

import re
from importlib.metadata import distribution
from pathlib import Path

from three_card_hanabi.site.building.fetching import Files
from three_card_hanabi.site.building.parts import PACKAGE
from three_card_hanabi.site.building.pins import FPDF2, PYODIDE, PYTHON

KEPT_HERE = Path(__file__).with_name("licences")  # Those that the packages come without.
IN_A_WHEEL = re.compile(r"\.dist-info/(licenses/|LICENSE)")
ABOUT_PYODIDE = f"""\
Its source is at https://github.com/pyodide/pyodide, under the tag {PYODIDE.version}. Its runtime is
unchanged. Its Python modules, like all the others here, are shipped as bytecode, without those
that the game does not use. It is built with Emscripten, which is under the MIT licence, and
includes Python and the libraries that https://docs.python.org/{PYTHON}/license.html acknowledges.

"""
ABOUT_FPDF2 = f"""\
The printout is made with the fpdf2 library, which is under the GNU Lesser General Public License,
version 3. That is given further down, and adds permissions to the licence that follows here.
The library is unchanged, and shipped as bytecode. Its source is at
https://github.com/py-pdf/fpdf2, under the tag {FPDF2.version}. To use another version of it,
name that in the game's site/building/pins.py, and run `hanabi site`.

"""


def licences(wheels: Files) -> bytes:
    own = distribution("three-card-hanabi").read_text("licenses/LICENSE") or "MIT License"
    texts = {
        "Three-card Hanabi": own,
        "The page's typefaces": _text(PACKAGE / "page" / "font" / "OFL.txt"),
        "The printout's typefaces": _text(PACKAGE / "formats" / "printout" / "fonts" / "OFL.txt"),
        f"Pyodide {PYODIDE.version}": ABOUT_PYODIDE + _text(KEPT_HERE / "pyodide.txt"),
        f"Python {PYTHON}": _text(KEPT_HERE / "python.txt"),
        f"fpdf2 {FPDF2.version}": ABOUT_FPDF2 + _text(KEPT_HERE / "gpl-3.txt"),
    }
    for name, content in wheels.items():
        if IN_A_WHEEL.search(name):
            texts[name.replace(".dist-info", "")] = content.decode(errors="replace")
    sections = (f"{'=' * 80}\n{title}\n\n{text.strip()}\n" for title, text in texts.items())
    return "\n".join(sections).encode("utf-8-sig")  # Hosts seldom name a text file's encoding.


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")
