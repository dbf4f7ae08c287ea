"""How full the store is. Only what is new is refused for that, and nothing is dropped."""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from three_card_hanabi.play.refusal import Refusal

log = logging.getLogger(__name__)

MOST_CODES = 300_000  # About half of those that there are.
MOST_CODES_WITH_ROUNDS = 500_000  # Past this, finding a free one would take too long.
MOST_BYTES = 4 * 2**30
SPARE_BYTES = 32 * 2**20  # Of the disk, for games and classes that are under way.
NEARLY = 0.8
COUNT = "SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM classes)"
SIZE = """
    SELECT (page_count - freelist_count) * page_size, page_count * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""

Fullness = Literal["nearly-full", "full"]
ADVICE: dict[Fullness, str] = {
    "nearly-full": "The server is nearly full",
    "full": "The server is full, so nothing new can be started",
}


class Capacity:
    def __init__(self, rows: Callable[[str], list[sqlite3.Row]], folder: Path) -> None:
        self._rows, self._folder = rows, folder
        self._codes: int | None = None  # Counting is slow, so it waits for `measure`.
        self.warning: Fullness | None = None

    def add(self, *, for_a_round: bool = False) -> None:
        """Makes sure of room for one more table, class or upload."""
        most = MOST_CODES_WITH_ROUNDS if for_a_round else MOST_CODES
        if self._codes is None:
            self._codes = self._rows(COUNT)[0][0]
        is_full = self._note(self._codes) == "full"
        if self._codes >= most or (is_full and not for_a_round):
            raise Refusal("server-full")
        self._codes += 1

    def measure(self) -> None:
        self._codes = codes = self._rows(COUNT)[0][0]
        self._note(codes)

    def _note(self, codes: int) -> Fullness | None:
        used, in_file = self._rows(SIZE)[0]
        try:
            most = min(MOST_BYTES, in_file + shutil.disk_usage(self._folder).free - SPARE_BYTES)
        except OSError:
            most = MOST_BYTES
        share = max(codes / MOST_CODES, used / max(most, 1))
        warning: Fullness | None = (
            "full" if share >= 1 else "nearly-full" if share >= NEARLY else None
        )
        if warning and warning != self.warning:
            sizes = f"{codes:,} of {MOST_CODES:,} tables and classes"
            sizes += f", in {used / 2**20:,.0f} of {max(most, 0) / 2**20:,.0f} MB"
            log.warning("%s: it holds %s.", ADVICE[warning], sizes)
        self.warning = warning
        return warning
