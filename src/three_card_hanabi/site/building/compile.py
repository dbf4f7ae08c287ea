"""Run in Pyodide, by compile.mjs. It copies each NAME.sources to NAME.zip, as bytecode."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

NO_SOURCE_TO_CHECK = b"\x01" + bytes(11)
WITHOUT_DOCSTRINGS = 2


def compile_all(sources: ZipFile, compiled: ZipFile) -> None:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", optimize=WITHOUT_DOCSTRINGS)
            name, content = f"{name}c", MAGIC_NUMBER + NO_SOURCE_TO_CHECK + marshal.dumps(code)
        compiled.writestr(ZipInfo(name), content)


if __name__ == "__main__":
    for file in Path("/build").glob("*.sources"):
        with ZipFile(file) as sources, ZipFile(file.with_suffix(".zip"), "w") as compiled:
            compile_all(sources, compiled)
