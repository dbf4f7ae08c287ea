"""A whole class, as its teacher, its projector or a student may see it. None holds a card."""

import asyncio
from collections.abc import AsyncGenerator

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.outcomes import feedback, variant_view
from three_card_hanabi.classroom.rounds import Paper, Round, Verdict
from three_card_hanabi.classroom.shapes import (
    AnyonesView,
    ClaimView,
    ClassTable,
    ClassView,
    Listed,
    OwnVerdict,
    PaperRound,
    PaperView,
    Playtest,
    RoundView,
    StaffView,
    StudentView,
    Tile,
)
from three_card_hanabi.classroom.tiles import table_name, tiles
from three_card_hanabi.play.codes import hashed, projector_key
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.play.setup import Setup

REST = 0.4  # Seconds between the staff's views, each of which has every round in it.


async def class_view(classes: Classes, code: str, key: str | None) -> ClassView:
    audience = classes.audience(code, key)
    if audience == "staff":
        await classes.load(classes.classroom(code).rounds)
    classroom = classes.classroom(code)
    if isinstance(audience, int):
        classes.watchers(code).saw(audience)
        return _for_student(classes, classroom, classroom.student(audience))
    if not key:
        return {**_for_anyone(classroom), "role": "visitor"}
    for_teacher = hashed(key) == classroom.teacher_hash
    seen: StaffView = {
        **_for_anyone(classroom),
        "rounds": [
            _round_view(classes, classroom, played, for_teacher=for_teacher)
            for played in classroom.rounds
        ],
        "names_shown": classroom.names_shown,
        "students": [*map(listed, classroom.students)],
    }
    if for_teacher:
        claims = claims_view(classes, classroom)
        return {**seen, "role": "teacher", "projector": projector_key(key), "claims": claims}
    return {**seen, "role": "projector"}


async def class_views(
    classes: Classes, code: str, key: str | None
) -> AsyncGenerator[ClassView, None]:
    """Now, and after each change."""
    view = None
    with classes.watch(code, key) as watcher:
        while True:
            await watcher.news()
            before, view = view, await class_view(classes, code, key)
            if view != before:
                yield view
            if "rounds" in view:
                await asyncio.sleep(REST)


def listed(student: Student) -> Listed:
    return {"id": student.id, "name": student.name, "group": student.group}


def claims_view(classes: Classes, classroom: Classroom) -> list[ClaimView]:
    return [
        {"number": claim.number, "student": student.id, "name": student.name}
        for claim in classes.claims.waiting(classroom.code)
        if not classroom.knows(claim.key_hash) and (student := classroom.by_id.get(claim.student))
    ]


def _round_view(
    classes: Classes, classroom: Classroom, played: Round, *, for_teacher: bool
) -> RoundView:
    tables = [
        _table_view(played, tile, with_hidden=for_teacher)
        for tile in tiles(classes, classroom, played)
        if tile["score"] is not None
    ]
    seen: RoundView = {
        **ruleset(played.first_deal.setup),
        "ended": played.ended,
        "best_score": played.first_deal.best_score if played.ended else None,
        "tables": tables,
        "answers": [],
    }
    if not for_teacher:
        _fit_for_the_room(seen, names_shown=classroom.names_shown)
    return seen


def _table_view(played: Round, tile: Tile, *, with_hidden: bool) -> ClassTable:
    seen: ClassTable = {
        "group": max(tile["id"], 0),
        "paper": tile["id"] < 0,
        "names": tile["names"],
        "over": tile["over"],
        "score": tile["score"] or 0,
        "answers": [
            {"name": it["name"], "question": it["question"], "text": it["text"]}
            for it in tile["answers"]
            if it["question"] is not None and (with_hidden or it["mark"] != "hidden")
        ],
    }
    if not seen["paper"]:
        seen["turn"], seen["review"], seen["stopped"] = (
            tile["turn"],
            tile["review"],
            tile["stopped"],
        )
    if len(played.deals) > 1:
        deal = played.deal_of(tile["id"])
        seen["rules"], seen["max_score"] = deal.setup.rules.settings(), deal.setup.rules.max_score
        seen["best_score"] = deal.best_score if played.ended and not seen["paper"] else None
    return seen


def _fit_for_the_room(played: RoundView, *, names_shown: bool) -> None:
    """Nameless answers are sorted and leave their tables, or a table of one would be named."""
    for table in played["tables"]:
        if played["ended"] and not names_shown:
            played["answers"] += [{**it, "name": None} for it in table["answers"]]
        if not (played["ended"] and names_shown):
            table["answers"] = []
    played["answers"].sort(key=lambda answer: answer["text"])


def _for_anyone(classroom: Classroom) -> AnyonesView:
    setup = classroom.rounds[-1].first_deal.setup if classroom.rounds else Setup()
    return {
        "code": classroom.code,
        "questions": ruleset(setup)["questions"],
        "playing": bool(classroom.playing),
        "coming": ruleset(classroom.coming[0]) if classroom.coming else None,
    }


def _for_student(classes: Classes, classroom: Classroom, student: Student) -> StudentView:
    variant = classroom.variants.get(student.table_id)
    seen: StudentView = {
        **_for_anyone(classroom),
        "role": "student" if student.group else "paper",
        "id": student.id,
        "name": student.name,
        "group": student.group,
        "teammates": [it.name for it in classroom.groups[student.group] if it is not student],
        "round": len(classroom.rounds),
        "table": student.table,
        "ruleset": None,
        "report": None,
        "coming_split": ruleset(classroom.coming[1]) if classroom.coming[1:] else None,
        "split": False,
        "designing": classroom.designing,
        "feedback": feedback(classes, classroom, student.table_id) if classroom.designing else None,
        "variant": variant_view(classroom, variant) if variant else None,
        "playtest": _playtest(classroom, student),
        "paper_rounds": [] if student.group else _paper_rounds(classroom, student),
    }
    if classroom.rounds:
        last = classroom.rounds[-1]
        own = ruleset(last.deal_of(student.table_id).setup)
        seen["questions"], seen["report"] = own["questions"], _report(last.paper_of(student.id))
        seen["ruleset"] = False if student.group else own  # A table has its own.
        seen["split"] = len(last.deals) > 1 and not last.is_playtest
    return seen


def _playtest(classroom: Classroom, student: Student) -> Playtest | None:
    """If their last round was one."""
    for number in range(len(classroom.rounds), 0, -1):
        played = classroom.round(number)
        table = played.tables.get(student.table or "", -student.id)
        if table not in played.dealt:
            continue
        if not (variant := played.deal_of(table).variant):
            return None
        return {
            "round": number,
            "round_id": played.id,
            "designers": table_name(classroom, variant.table),
            "own": variant.table == table,
            "verdict": _verdict(played.verdict_of(student.id)),
        }
    return None


def _verdict(given: Verdict | None) -> OwnVerdict | None:
    return {"hard": given.hard, "fun": given.fun, "change": given.change} if given else None


def _paper_rounds(classroom: Classroom, student: Student) -> list[PaperRound]:
    return [
        {
            "round": number,
            "round_id": played.id,
            "max_score": own["max_score"],
            "questions": own["questions"],
            "report": _report(played.paper_of(student.id)),
        }
        for number, played in enumerate(classroom.rounds, start=1)
        if student.table_id in played.dealt or number == len(classroom.rounds)
        if (own := ruleset(played.deal_of(student.table_id).setup))
    ]


def _report(paper: Paper | None) -> PaperView | None:
    return {"score": paper.score, "answers": paper.answers} if paper else None
