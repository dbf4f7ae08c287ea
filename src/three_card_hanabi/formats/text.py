"""A text file, in whichever encoding an editor saved it."""

from pathlib import Path

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import Message

MOST_BYTES = 2**20
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp932"]  # Among more, a short file is often misjudged.


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return as_text(file.read(MOST_BYTES + 1))
    except FileNotFoundError:
        raise HanabiError(Message("file.not-there")) from None
    except OSError as error:
        raise HanabiError(Message("file.unreadable", reason=error.strerror)) from None


def as_text(data: bytes, most_bytes: int = MOST_BYTES) -> str:
    from charset_normalizer import from_bytes  # The site fetches it only when a file is opened.

    if document := _kind_of_document(data):
        raise HanabiError(document)
    if len(data) > most_bytes:
        raise HanabiError(Message("file.too-big", megabytes=most_bytes // 2**20))
    readings = from_bytes(data, cp_isolation=ENCODINGS)
    # The best comes first, but the library would rather see Shift JIS than "Şükrü" in UTF-8.
    decoded = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if decoded is None:
        raise HanabiError(Message("file.not-text"))
    if not (text := str(decoded)).strip():
        raise HanabiError(Message("file.empty"))
    return text


def _kind_of_document(data: bytes) -> Message | None:
    """What a word processor saves, when it is not told to save plain text."""
    is_zip, is_office = data.startswith(b"PK\x03\x04"), data.startswith(b"\xd0\xcf\x11\xe0")
    is_workbook = "Workbook".encode("utf-16-le") in data
    if (is_zip and b"word/" in data) or (is_office and not is_workbook):
        return Message("file.word")
    if is_zip and b"opendocument.text" in data:
        return Message("file.document", kind="OpenDocument")
    if data.startswith(b"{\\rtf"):
        return Message("file.document", kind="RTF")
    return Message("file.pdf") if data.startswith(b"%PDF-") else None
