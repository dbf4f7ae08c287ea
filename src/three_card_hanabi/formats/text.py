"""A text file, in whichever encoding an editor saved it."""

import codecs
from pathlib import Path

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import Message

MOST_BYTES = 2**20


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return as_text(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise HanabiError(Message("file.unreadable", reason=error.strerror)) from None


def as_text(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise HanabiError(Message("file.too-big", megabytes=MOST_BYTES // 2**20))
    text = _decoded(data)
    if not text.strip():
        raise HanabiError(Message("file.empty"))
    return text


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            if "\0" not in (text := data.decode(encoding)):
                return text
        except UnicodeDecodeError:
            continue
    raise HanabiError(Message("file.not-text"))
