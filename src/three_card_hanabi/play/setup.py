"""A table's setup: its rules, title and questions."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from three_card_hanabi.engine import HanabiError, Rules, read_rules
from three_card_hanabi.words import sheet as words
from three_card_hanabi.words.game import QUESTIONS
from three_card_hanabi.words.grammar import printable, quoted

LONGEST_LINE = 280
MOST_QUESTIONS = 10


class BadSheet(HanabiError):
    """A sheet is of another game, contradicts itself, or leaves something out."""


@dataclass(frozen=True)
class Setup:
    """What a table plays by. With no title, it goes by the product's own name."""

    rules: Rules = field(default_factory=Rules)
    title: str | None = None
    questions: Sequence[str] = QUESTIONS

    def __post_init__(self) -> None:
        if len(self.questions) > MOST_QUESTIONS:
            raise BadSheet(words.TOO_MANY_QUESTIONS.format(most=MOST_QUESTIONS))
        questions = tuple(filter(None, map(_tidied, self.questions)))
        object.__setattr__(self, "title", _tidied(self.title or "") or None)
        object.__setattr__(self, "questions", questions or QUESTIONS)

    @staticmethod
    def from_fields(fields: dict[str, Any]) -> "Setup":
        return Setup(read_rules(fields["rules"]), fields["title"], fields["questions"])

    def fields(self) -> dict[str, Any]:
        return {"title": self.title, "rules": self.rules.settings(), "questions": self.questions}


def _tidied(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise BadSheet(words.LINE_TOO_LONG.format(most=LONGEST_LINE, text=quoted(text)))
    kept = "".join(c for c in text if c.isspace() or printable(c) == c)
    return unicodedata.normalize("NFC", " ".join(kept.split()))[:LONGEST_LINE]
