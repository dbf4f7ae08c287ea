"""A class's JSON in the database, as in `rows`. It is cut into parts, so that a join writes one."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NotRequired, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from three_card_hanabi.classroom.classroom import Classroom, Slide, Student
from three_card_hanabi.classroom.rounds import Deal, Paper, Round, Variant, Verdict
from three_card_hanabi.classroom.shapes import Compared, Mark, SlideKind
from three_card_hanabi.play.rows import SetupRow, read_setup, setup_row

Part = TypeVar("Part")


class StudentRow(TypedDict):
    id: int
    name: str
    key_hash: str
    group: int
    table: str | None


class VariantRow(TypedDict):
    table: int
    sheet: SetupRow
    prediction: Compared
    why: str
    version: int
    withheld: bool
    saved_by: int | None


class DealRow(TypedDict):
    sheet: SetupRow
    deck: list[str]
    best_score: int | None
    variant: NotRequired[VariantRow | None]


class PaperRow(TypedDict):
    student: int
    score: int
    answers: list[str]


class VerdictRow(TypedDict):
    student: int
    table: int
    hard: Compared
    fun: Compared
    change: str


class AnyRoundRow(TypedDict):
    tables: dict[str, int]
    papers: list[PaperRow]
    ended: bool


class RoundRow(AnyRoundRow):
    id: int
    dealt: dict[int, int]
    verdicts: list[VerdictRow]
    ends_at: float | None
    marks: dict[str, Mark]
    cleared: list[str]


class FirstRoundRow(AnyRoundRow, DealRow):
    """Format 1's."""


class SlideRow(TypedDict):
    kind: SlideKind
    round: int | None
    question: int | None
    page: int


class ClassRow(TypedDict):
    code: str
    teacher_hash: str
    projector_hash: str
    names_shown: bool
    joined: int
    students: NotRequired[list[StudentRow]]  # Format 1 has these two in place of parts,
    rounds: NotRequired[list[FirstRoundRow]]
    coming: NotRequired[SetupRow | None]  # and none of these.
    coming_split: NotRequired[SetupRow | None]
    started: NotRequired[int]
    designing: NotRequired[bool]
    slide: NotRequired[SlideRow]


class PartRows(TypedDict):
    """By their kind."""

    student: list[StudentRow]
    removed: list[StudentRow]
    variant: list[VariantRow]
    round: list[RoundRow]
    deals: list[list[DealRow]]


CLASS, PARTS = TypeAdapter(ClassRow), TypeAdapter(PartRows)


def class_row(classroom: Classroom) -> ClassRow:
    coming, slide = [setup_row(setup) for setup in classroom.coming], classroom.slide
    return {
        "code": classroom.code,
        "teacher_hash": classroom.teacher_hash,
        "projector_hash": classroom.projector_hash,
        "names_shown": classroom.names_shown,
        "joined": classroom.joined,
        "started": classroom.started,
        "coming": coming[0] if coming else None,
        "coming_split": coming[1] if len(coming) > 1 else None,
        "designing": classroom.designing,
        "slide": {
            "kind": slide.kind,
            "round": slide.round,
            "question": slide.question,
            "page": slide.page,
        },
    }


def changed_parts(
    classroom: Classroom, before: Classroom | None
) -> Iterator[tuple[str, int, object]]:
    """Each one's kind, number and row. The row is None if the part has gone."""

    def changed(
        kind: str, parts: Callable[[Classroom], Mapping[int, Part]], row: Callable[[Part], object]
    ) -> list[tuple[str, int, object]]:
        new, old = parts(classroom), parts(before) if before else {}
        gone = [(kind, number, None) for number in old.keys() - new.keys()]
        return [*gone, *((kind, n, row(it)) for n, it in new.items() if it is not old.get(n))]

    yield from changed("student", lambda it: it.by_id, _student_row)
    yield from changed("removed", lambda it: {one.id: one for one in it.removed}, _student_row)
    yield from changed("variant", lambda it: it.variants, _variant_row)
    yield from changed("round", lambda it: dict(enumerate(it.rounds, start=1)), _round_row)
    yield from changed("deals", _deals_by_round, lambda deals: [*map(_deal_row, deals)])


def _deals_by_round(classroom: Classroom) -> dict[int, tuple[Deal, ...]]:
    return {number: played.deals for number, played in enumerate(classroom.rounds, start=1)}


def read_class(state: str, parts: Iterable[tuple[Any, ...]]) -> Classroom:
    """`parts` holds each one's kind and JSON, in the order of their numbers."""
    row = CLASS.validate_json(state)
    by_kind: dict[str, list[object]] = {kind: [] for kind in PartRows.__annotations__}
    for kind, text in parts:
        by_kind[kind].append(json.loads(text))
    found = PARTS.validate_python(by_kind)
    students = tuple(map(_read_student, row.get("students", found["student"])))
    rounds = [
        *(_read_first_round(n, it, students) for n, it in enumerate(row.get("rounds", []), 1)),
        *(_read_round(*pair) for pair in zip(found["round"], found["deals"], strict=True)),
    ]
    coming = (row.get("coming"), row.get("coming_split"))
    return Classroom(
        code=row["code"],
        teacher_hash=row["teacher_hash"],
        projector_hash=row["projector_hash"],
        students=students,
        removed=tuple(map(_read_student, found["removed"])),
        rounds=tuple(rounds),
        names_shown=row["names_shown"],
        joined=row["joined"],
        started=row.get("started", len(rounds)),
        coming=tuple(read_setup(it) for it in coming if it),
        designing=row.get("designing", False),
        variants={it["table"]: _read_variant(it) for it in found["variant"]},
        slide=_read_slide(row.get("slide"), rounds),
    )


def _read_slide(row: SlideRow | None, rounds: list[Round]) -> Slide:
    if row:
        return Slide(row["kind"], row["round"], row["question"], row["page"])
    if not rounds:
        return Slide("join")
    return Slide("scores", len(rounds)) if rounds[-1].ended else Slide("play")


def _student_row(it: Student) -> StudentRow:
    return {
        "id": it.id,
        "name": it.name,
        "key_hash": it.key_hash,
        "group": it.group,
        "table": it.table,
    }


def _read_student(row: StudentRow) -> Student:
    return Student(row["id"], row["name"], row["key_hash"], row["group"], row["table"])


def _variant_row(variant: Variant) -> VariantRow:
    return {
        "table": variant.table,
        "sheet": setup_row(variant.setup),
        "prediction": variant.prediction,
        "why": variant.why,
        "version": variant.version,
        "withheld": variant.withheld,
        "saved_by": variant.saved_by,
    }


def _read_variant(row: VariantRow) -> Variant:
    return Variant(
        table=row["table"],
        setup=read_setup(row["sheet"]),
        prediction=row["prediction"],
        why=row["why"],
        version=row["version"],
        withheld=row["withheld"],
        saved_by=row["saved_by"],
    )


def _deal_row(deal: Deal) -> DealRow:
    return {
        "sheet": setup_row(deal.setup),
        "deck": deal.deck,
        "best_score": deal.best_score,
        "variant": _variant_row(deal.variant) if deal.variant else None,
    }


def _read_deal(row: DealRow) -> Deal:
    variant = _read_variant(it) if (it := row.get("variant")) else None
    return Deal(read_setup(row["sheet"]), row["deck"], row["best_score"], variant)


def _round_row(played: Round) -> RoundRow:
    return {
        "id": played.id,
        "dealt": dict(played.dealt),
        "tables": dict(played.tables),
        "papers": [
            {"student": it.student, "score": it.score, "answers": it.answers}
            for it in played.papers
        ],
        "verdicts": [
            {
                "student": it.student,
                "table": it.table,
                "hard": it.hard,
                "fun": it.fun,
                "change": it.change,
            }
            for it in played.verdicts
        ],
        "ended": played.ended,
        "ends_at": played.ends_at,
        "marks": dict(played.marks),
        "cleared": sorted(played.cleared),
    }


def _read_round(row: RoundRow, deals: list[DealRow]) -> Round:
    return Round(
        id=row["id"],
        deals=tuple(map(_read_deal, deals)),
        dealt=row["dealt"],
        tables=row["tables"],
        papers=_read_papers(row),
        verdicts=tuple(
            Verdict(it["student"], it["table"], it["hard"], it["fun"], it["change"])
            for it in row["verdicts"]
        ),
        ended=row["ended"],
        ends_at=row["ends_at"],
        marks=row["marks"],
        cleared=frozenset(row["cleared"]),
    )


def _read_first_round(number: int, row: FirstRoundRow, students: Iterable[Student]) -> Round:
    """It knew of a paper table only once that had reported."""
    papers = _read_papers(row)
    on_paper = [-it.student for it in papers]
    if not row["ended"]:
        on_paper += [it.table_id for it in students if not it.group]
    dealt = dict.fromkeys([*row["tables"].values(), *on_paper], 0)
    return Round(number, (_read_deal(row),), dealt, row["tables"], papers, ended=row["ended"])


def _read_papers(row: AnyRoundRow) -> tuple[Paper, ...]:
    return tuple(Paper(it["student"], it["score"], it["answers"]) for it in row["papers"])


def upgrade(db: sqlite3.Connection) -> None:
    """Rewrites the classes of an older database, inside the transaction that upgrades it."""
