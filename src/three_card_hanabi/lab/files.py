"""Writing files, so that a failure leaves what was there."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import printable

# /dev/stdout and its like may lead to an ordinary file, which someone else holds open.
STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


def make_folder(folder: Path) -> None:
    with failing_plainly(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_file(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Makes its folder too. A link is followed, and stays a link."""
    pieces = [data] if isinstance(data, bytes) else data
    make_folder(path.parent)
    with failing_plainly(path):
        target = Path(os.path.realpath(path))
        if is_stream(path) or not _may_replace(target):
            with path.open("wb") as file:
                file.writelines(pieces)
        else:
            _replace(target, pieces)


def is_stream(path: Path) -> bool:
    """A device or a pipe, as opposed to a file that keeps what it is given."""
    return path.parent in STREAM_FOLDERS or (path.exists() and not path.is_file())


def _may_replace(target: Path) -> bool:
    """A read-only file must stay refused, and a file in a read-only folder must stay writable."""
    if not os.path.lexists(target):
        return True
    return os.access(target, os.W_OK) and os.access(target.parent, os.W_OK)


def _replace(target: Path, pieces: Iterable[bytes]) -> None:
    draft = target.with_name(f".hanabi-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(pieces)
            if target.exists():
                _copy_permissions(target, draft)
                file.flush()
                os.fsync(file.fileno())  # Some disks only now say that they are full.
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _copy_permissions(old: Path, new: Path) -> None:
    """As far as this user and this disk allow."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, old.stat().st_gid)
            os.chown(new, old.stat().st_uid, -1)
    with suppress(OSError):
        shutil.copymode(old, new)


@contextmanager
def failing_plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HanabiError(f"cannot write {printable(str(path))}: {error.strerror}.") from None
