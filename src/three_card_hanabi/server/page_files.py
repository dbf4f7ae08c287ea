"""The page's files. A visit asks for dozens, so each must cost little."""

import hashlib
import mimetypes
from pathlib import Path

from fastapi import Response
from fastapi.datastructures import Headers
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

PAGE = Path(__file__).parents[1] / "page"
EDITION = "/page-"  # In an address, it is followed by a hash of the state of every file.


class PageFiles(StaticFiles):
    """It reads them itself: they are small, and handing each to a thread costs far more."""

    def __init__(self) -> None:
        super().__init__(directory=PAGE)
        # Windows may call scripts plain text, which browsers then refuse to run.
        mimetypes.add_type("text/javascript", ".js")
        self._files = {str(file.relative_to(PAGE)): file for file in PAGE.rglob("*.*")}

    def index(self) -> str:
        """It names the files by edition, so a browser asks again only once one has changed.

        Browsers keep them for a year, so the edition is found afresh: they may be being edited.
        """
        stats = (file.stat() for file in self._files.values() if file.is_file())
        stamps = repr([(stat.st_mtime_ns, stat.st_size) for stat in stats])
        edition = hashlib.sha256(stamps.encode()).hexdigest()[:12]
        index = (PAGE / "index.html").read_text(encoding="utf-8")
        return index.replace('"/page/', f'"{EDITION}{edition}/')

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = self._files.get(path)
        if not (file and scope["method"] == "GET" and file.is_file()):
            return await super().get_response(path, scope)
        usual = self.file_response(file, file.stat(), scope)
        if isinstance(usual, FileResponse) and "range" not in Headers(scope=scope):
            return Response(file.read_bytes(), headers=usual.headers)
        return usual
