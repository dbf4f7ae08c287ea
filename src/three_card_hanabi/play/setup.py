"""A table's setup: its rules, title and questions."""

import unicodedata
from dataclasses import dataclass, field
from typing import Any

from three_card_hanabi.analysis.questions import STANDARD_QUESTIONS, Question, own_question
from three_card_hanabi.engine import HanabiError, Rules
from three_card_hanabi.text import Message, printable, quoted

LONGEST_LINE = 280
MOST_QUESTIONS = 10


class BadSetup(HanabiError):
    """A title or question is too long, or there are too many questions."""


@dataclass(frozen=True)
class Setup:
    """What a table plays by. With no title, it goes by the product's own name."""

    rules: Rules = field(default_factory=Rules)
    title: str | None = None
    own_questions: tuple[str, ...] = ()  # Empty for the standard ones.

    def __post_init__(self) -> None:
        if len(self.own_questions) > MOST_QUESTIONS:
            raise BadSetup(Message("setup.too-many-questions", most=MOST_QUESTIONS))
        own = tuple(filter(None, map(_tidied, self.own_questions)))
        if own and own == tuple(str(question.text) for question in STANDARD_QUESTIONS):
            own = ()  # So that each player reads them in their own language.
        object.__setattr__(self, "title", _tidied(self.title or "") or None)
        object.__setattr__(self, "own_questions", own)

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(map(own_question, self.own_questions)) or STANDARD_QUESTIONS

    def fields(self) -> dict[str, Any]:
        """As JSON holds it, in English."""
        questions = tuple(str(question.text) for question in self.questions)
        return {"title": self.title, "rules": self.rules.settings(), "questions": questions}


def _tidied(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise BadSetup(Message("setup.line-too-long", most=LONGEST_LINE, text=quoted(text)))
    kept = "".join(c for c in text if c.isspace() or printable(c) == c)
    return unicodedata.normalize("NFC", " ".join(kept.split()))[:LONGEST_LINE]
