"""The server's log: what was refused and what failed. It cannot be flooded, or hold a secret."""

import logging
import re
import sqlite3
import sys
import traceback
from collections import Counter, defaultdict

from starlette.types import Scope

from three_card_hanabi.server.limits.clients import current_client

MOST_OF_A_KIND = 20  # Different lines, between two summings-up.
PLAIN_WORD = re.compile(r"[a-z-]{0,12}")

log = logging.getLogger(__name__)


class SparingLog(logging.Handler):
    """It writes a line the first time, and only counts its repeats until `sum_up`."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        self._repeats = defaultdict[str, Counter[str]](Counter)  # By the line's template.
        self._left_out = 0

    def emit(self, record: logging.LogRecord) -> None:
        line, error = record.getMessage().strip(), record.exc_info and record.exc_info[1]
        if error:  # asyncio's further lines quote it.
            line = f"{line.splitlines()[0]}: {_name_of(error)}"
        repeats = self._repeats[str(record.msg)[:20]]
        if line in repeats:
            repeats[line] += 1
        elif len(repeats) >= MOST_OF_A_KIND:
            self._left_out += 1
        else:
            repeats[line] = 0
            self._write("\n".join([line, *_whereabouts(error or None)]))

    def sum_up(self) -> None:
        self.acquire()
        kinds, left_out = self._repeats.values(), self._left_out
        self._repeats, self._left_out = defaultdict(Counter), 0
        self.release()
        for repeats in kinds:
            for line, count in (+repeats).items():
                self._write(f"{count:,} more of: {line}")
        if left_out:
            self._write(f"{left_out:,} other lines were left out")

    def _write(self, text: str) -> None:
        record = logging.makeLogRecord({"msg": text})
        try:
            print(self.format(record), file=sys.stderr, flush=True)
        except (OSError, ValueError):  # A log on a full disk must not stop a game.
            self.handleError(record)


SERVERS_LOG = SparingLog()


def start_log() -> None:
    logging.getLogger().addHandler(SERVERS_LOG)


def log_refusal(scope: Scope, kind: str) -> None:
    log.warning("Refused %s from %s: %s", _route_of(scope), current_client.get(), kind)


def log_failure(scope: Scope) -> None:
    """uvicorn logs the error itself."""
    log.error("Failed to answer %s", _route_of(scope))


def _route_of(scope: Scope) -> str:
    """Without its code or its review's id, which are secrets of a kind."""
    parts = scope["path"].split("/")[:8]
    path = "/".join(part if PLAIN_WORD.fullmatch(part) else "*" for part in parts)
    return f"{scope.get('method', 'SOCKET')} {path}"


def _name_of(error: BaseException) -> str:
    """An error's own text can quote a key or an answer, unless it is the system's."""
    name = type(error).__name__
    return f"{name}: {error}" if isinstance(error, OSError | sqlite3.Error | ImportError) else name


def _whereabouts(error: BaseException | None, depth: int = 4) -> list[str]:
    if not (error and depth):
        return []
    lines = [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
    grouped = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
    if cause := grouped or error.__cause__:
        lines += [f"  Caused by {_name_of(cause)}", *_whereabouts(cause, depth - 1)]
    return lines
