"""A whole class, as its teacher, its projector or a student may see it. None holds a card."""

import asyncio
from collections.abc import AsyncGenerator

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.rounds import Round
from three_card_hanabi.classroom.shapes import (
    ClaimView,
    ClassTable,
    ClassView,
    Listed,
    RoundView,
    StaffView,
    Tile,
)
from three_card_hanabi.classroom.student_view import anyones_view, student_view
from three_card_hanabi.classroom.tiles import tiles
from three_card_hanabi.play.codes import projector_key
from three_card_hanabi.play.parts import ruleset

REST = 0.4  # Seconds between the staff's views, each of which has every round in it.


async def class_view(classes: Classes, code: str, key: str | None) -> ClassView:
    audience = classes.audience(code, key)
    if audience == "staff":
        await classes.load(classes.classroom(code).rounds)
    classroom = classes.classroom(code)
    if isinstance(audience, int):
        classes.watchers(code).saw(audience)
        return student_view(classes, classroom, classroom.student(audience))
    if not key:
        return {**anyones_view(classroom), "role": "visitor"}
    for_teacher = classroom.is_teacher(key)
    seen: StaffView = {
        **anyones_view(classroom),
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
        seen["turn"], seen["review"] = tile["turn"], tile["review"]
        seen["stopped"] = tile["stopped"]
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
