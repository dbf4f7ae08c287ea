"""What the analyst's process is asked. Answers are plain data, so the server imports no solver."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from three_card_hanabi.engine import Record
from three_card_hanabi.lab.review import review


@lru_cache(maxsize=500)
def reviewed(record: str) -> dict[str, Any]:
    return asdict(review(Record.from_json(record)))
