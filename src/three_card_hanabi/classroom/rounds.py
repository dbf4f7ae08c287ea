"""A round: what each table was dealt, and what the class said of it. Immutable."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from three_card_hanabi.classroom.shapes import Compared, Mark
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.text import Text

TableId = int
"""A group's number. A table with paper cards has minus its student's id."""


class WhichRound(NamedTuple):
    """As a request names it: by its id, or else by its number, or else the latest."""

    number: int | None
    id: int | None


@dataclass(frozen=True)
class Variant:
    table: TableId  # Its designers'.
    setup: Setup
    prediction: Compared
    why: str
    version: int = 1  # So that one designer cannot overwrite another's change unawares.
    withheld: bool = False
    saved_by: int | None = field(default=None, compare=False)  # A student, or else the teacher.


@dataclass(frozen=True)
class Deal:
    """One of a round's rule sets, and its cards."""

    setup: Setup
    deck: list[str]
    best_score: int | None
    variant: Variant | None = None  # In a playtest, as it stood at the start.


@dataclass(frozen=True)
class Paper:
    """What a table with paper cards reported."""

    student: int
    score: int
    answers: list[str]


@dataclass(frozen=True)
class Verdict:
    """One playtester's."""

    student: int
    table: TableId
    hard: Compared
    fun: Compared
    change: str


@dataclass(frozen=True)
class Round:
    id: int  # Its number changes if an earlier one is dropped. This does not.
    deals: tuple[Deal, ...]
    dealt: Mapping[TableId, int]  # Which of them each table has.
    tables: Mapping[str, int] = field(default_factory=dict)  # Each one's code, and its group.
    papers: tuple[Paper, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    ended: bool = False
    ends_at: float | None = None  # The countdown's, in Unix time.
    marks: Mapping[str, Mark] = field(default_factory=dict)  # By answer.
    cleared: frozenset[str] = frozenset()  # Fingerprints of the answers that may be projected.

    @property
    def is_playtest(self) -> bool:
        return bool(self.deals[0].variant)

    @property
    def first_deal(self) -> Deal:
        """The first table's."""
        return self.deals[next(iter(self.dealt.values()), 0)]

    @cached_property
    def codes(self) -> dict[TableId, str]:
        return {group: code for code, group in self.tables.items()}

    @cached_property
    def questions(self) -> list[tuple[Text, int]]:
        """Those of all its rule sets. The number tells apart one that a rule set asks twice."""
        return list(dict.fromkeys(it for deal in self.deals for it in _questions(deal.setup)))

    def question_number(self, table: TableId, own_number: int) -> int:
        return self.questions.index(_questions(self.deal_of(table).setup)[own_number])

    def deal_of(self, table: TableId) -> Deal:
        return self.deals[self.dealt[table]] if table in self.dealt else self.first_deal

    def paper_of(self, student: int) -> Paper | None:
        return next((it for it in self.papers if it.student == student), None)

    def verdict_of(self, student: int) -> Verdict | None:
        return next((it for it in self.verdicts if it.student == student), None)

    def with_late_table(self, table: TableId) -> "Round":
        """It gets the rule set that has the fewest."""
        uses = Counter(self.dealt.values())
        fewest = min(range(len(self.deals)), key=lambda number: uses.get(number, 0))
        return replace(self, dealt={**self.dealt, table: fewest})

    def with_paper(self, paper: Paper) -> "Round":
        others = (it for it in self.papers if it.student != paper.student)
        dealt = {**self.dealt, -paper.student: self.deals.index(self.deal_of(-paper.student))}
        return replace(self, papers=(*others, paper), dealt=dealt)

    def with_verdict(self, verdict: Verdict) -> "Round":
        others = (it for it in self.verdicts if it.student != verdict.student)
        return replace(self, verdicts=(*others, verdict))

    def without_words_of(self, student: int) -> "Round":
        papers = (replace(it, answers=[]) if it.student == student else it for it in self.papers)
        verdicts = (it for it in self.verdicts if it.student != student)
        return replace(self, papers=tuple(papers), verdicts=tuple(verdicts))


def codes_in(rounds: Iterable[Round]) -> list[str]:
    return [code for played in rounds for code in played.tables]


def _questions(setup: Setup) -> list[tuple[Text, int]]:
    texts = [question.text for question in setup.questions]
    return [(text, texts[:place].count(text)) for place, text in enumerate(texts)]
