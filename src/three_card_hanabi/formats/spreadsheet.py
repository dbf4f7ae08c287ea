"""CSV that Excel opens properly."""

import csv
import io
from collections.abc import Iterable

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def to_csv(rows: Iterable[Iterable[object]], separator: str = ",") -> bytes:
    """The byte-order mark keeps accents intact, and an apostrophe stops a formula."""

    def cell(value: object) -> object:
        risky = isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS)
        return f"'{value}" if risky else value

    file = io.StringIO()
    # Quoting everything keeps a semicolon in someone's text from starting a new cell.
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")
