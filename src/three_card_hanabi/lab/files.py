"""Writing the lab's results."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.words import lab as words


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Makes the folder, and turns any failure to write into a plain message."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise HanabiError(words.CANNOT_WRITE.format(folder=folder, reason=error.strerror)) from None
