"""The site's Python, in parts that are loaded as they are needed.

Each is compiled beforehand, which takes seconds off every start. Each is gzipped whole, so that it
is small whether or not the host compresses what it serves.
"""

import gzip
import hashlib
import io
import re
import zlib
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from three_card_hanabi.lab.files import write_file
from three_card_hanabi.site.building.fetching import Files, cache, node_tool, run, unzipped
from three_card_hanabi.site.building.pins import PYODIDE

PACKAGE = Path(__file__).parents[2]
COMPILER = ("compile.mjs", "compile.py")
OURS_LEFT_OUT = re.compile(
    r"three_card_hanabi/(classroom|cli|client|env|kernel|page|server|terminal|site/(?!answering|__init))"
)
BOTS_DATA = "three_card_hanabi/bots/strong/data/"
PRINTING = "three_card_hanabi/formats/printout/"
RARE_FONT = re.compile(rf"{PRINTING}fonts/(?!latin)(.+)\.ttf")
WHEELS_LEFT_OUT = re.compile(
    r"\.dist-info/|/tests/|/include/|\.(pyi|pxd|a|c|h|ini|pc|md|build)$|_tests\.cpython"
    r"|^numpy/(_pyinstaller|f2py|fft|ma|polynomial|random|testing)/"
    r"|^pydantic/v1/|^charset_normalizer/(cli/|.*\.so$)|^fonttools-.*\.data/"
    r"|^fontTools/(cu2qu|diff|merge|mtiLib|qu2cu|t1Lib|ufoLib|voltLib|afmLib|fontBuilder|tfmLib|ttx"
    r"|feaLib/(builder|lexer|parser)|misc/(filesystem|psLib|psOperators|symfont)|ttLib/woff2"
    r"|pens/(moments|statistics)|varLib/(avar|cff|interpolat|mutator|plot))"
)
STANDARD_LEFT_OUT = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|bdb|configparser|doctest|ftplib|imaplib|mailbox|modulefinder"
    r"|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|pstats|pydoc|smtplib|sqlite3"
    r"|tarfile|tomllib|trace|unittest|wave|wsgiref|xml|xmlrpc)[./]"
)
STANDARD_TO_PRINT = re.compile(r"xml/(__init__|etree/|parsers/)")
# fpdf2 imports these at once, but calls them only for photographs and signatures.
NEVER_CALLED = {
    "PIL/__init__.py": b"",
    "PIL/Image.py": b"class Image: ...",
    "unittest/__init__.py": b"",
    "unittest/mock.py": b"patch = None",
}


def python_parts(pyodide: Files, wheels: dict[str, Files]) -> Files:
    """`runtime`, `standard` and `game` can deal. The others come later.

    One whose name starts with "print-" is downloaded only if a printout needs it.
    """
    ours = _without(OURS_LEFT_OUT, files_in(PACKAGE, f"{PACKAGE.name}/"))
    data = {name: ours.pop(name) for name in list(ours) if name.startswith(BOTS_DATA)}
    fonts = {
        f"print-{font[1]}": {name: ours.pop(name)}
        for name in list(ours)
        if (font := RARE_FONT.match(name))
    }
    printing = {name: ours.pop(name) for name in list(ours) if name.startswith(PRINTING)}
    catalogues = {
        Path(name).stem: {name: ours.pop(name)} for name in list(ours) if name.endswith(".po")
    }
    standard = unzipped(ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])))
    printing |= {name: standard[name] for name in standard if STANDARD_TO_PRINT.match(name)}
    theirs = {part: _without(WHEELS_LEFT_OUT, files) for part, files in wheels.items()}
    sources = {
        "standard": {
            name: standard[name] for name in standard if not STANDARD_LEFT_OUT.match(name)
        },
        "game": theirs["game"] | ours,
        "bots": theirs["bots"] | data,
        "files": theirs["files"] | {"configparser.py": standard["configparser.py"]},
        "printing": theirs["printing"] | NEVER_CALLED | printing,
        "print-shaping": theirs["print-shaping"],
        **fonts,
        **catalogues,
    }
    runtime = cache() / "parts" / f"runtime-{PYODIDE.sha256[:12]}"
    if not _is_whole(runtime):
        _keep(runtime, pyodide["pyodide.asm.wasm"])
    return {"runtime": runtime.read_bytes(), **_compiled(sources, pyodide)}


def files_in(folder: Path, prefix: str = "") -> Files:
    return {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("[!.]*"))
        if file.is_file() and "__pycache__" not in file.parts
    }


def fingerprint(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]


def _without(left_out: re.Pattern[str], files: Files) -> Files:
    return {name: content for name, content in files.items() if not left_out.search(name)}


def _compiled(sources: dict[str, Files], pyodide: Files) -> Files:
    """Only the parts that have changed since the last build are compiled again."""
    compiler = {name: Path(__file__).with_name(name).read_bytes() for name in COMPILER}
    tools = compiler | {PYODIDE.sha256: b""}
    kept = {
        part: cache() / "parts" / f"{part}-{fingerprint(files | tools)}"
        for part, files in sources.items()
    }
    if changed := [part for part in sources if not _is_whole(kept[part])]:
        with TemporaryDirectory() as folder:
            for name, content in (pyodide | compiler).items():
                Path(folder, name).write_bytes(content)
            for part in changed:
                with ZipFile(Path(folder, f"{part}.sources"), "w") as archive:
                    for name, content in sorted(sources[part].items()):
                        archive.writestr(name, content)
            command = [node_tool("node"), str(Path(folder, "compile.mjs")), folder]
            run(command, failure="Pyodide, which needs Node.js 18 or later, could not compile")
            for part in changed:
                _keep(kept[part], Path(folder, f"{part}.zip").read_bytes())
    return {part: file.read_bytes() for part, file in kept.items()}


def _is_whole(file: Path) -> bool:
    with suppress(OSError, EOFError, zlib.error):
        return bool(gzip.decompress(file.read_bytes()))
    return False


def _keep(file: Path, content: bytes) -> None:
    """In place of that part's earlier builds."""
    part, _, version = file.name.rpartition("-")
    for earlier in file.parent.glob(f"{part}-{'?' * len(version)}"):
        earlier.unlink(missing_ok=True)
    write_file(file, gzip.compress(content, compresslevel=7, mtime=0))
