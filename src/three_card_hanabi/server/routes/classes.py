"""The routes for a class."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from pydantic import Field

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.views import class_view, results
from three_card_hanabi.formats.spreadsheet import to_csv
from three_card_hanabi.play.codes import new_key
from three_card_hanabi.play.setup import MOST_QUESTIONS
from three_card_hanabi.play.views import Json, as_text
from three_card_hanabi.server.routes.common import (
    KEY_SHAPE,
    Body,
    ChosenRules,
    Code,
    Key,
    OwnKey,
    download,
    rate_limiter,
    shared,
)
from three_card_hanabi.server.routes.live import Views, relay

GLANCE = 0.4  # Seconds between looks at a class, for each socket.

router = APIRouter(prefix="/api/classes")


async def _school(request: Request) -> Classes:
    school: Classes = request.app.state.school
    return school


TheClasses = Annotated[Classes, Depends(_school)]


class NewStudent(Body):
    name: str
    paper: bool = False
    key: OwnKey = None
    new_name: bool = False


class NewClaim(Body):
    name: str
    key: Annotated[str, KEY_SHAPE]


class StudentChange(Body):
    name: str | None = None
    group: int | None = None


class PaperReport(Body):
    score: int
    answers: list[str] = Field(default=[], max_length=MOST_QUESTIONS)
    round: int | None = None


class Names(Body):
    shown: bool


@router.post("")
async def start_class(request: Request, school: TheClasses) -> Json:
    code, key = school.start_class()
    return {"code": rate_limiter(request).tell(request, code), "key": key}


@router.get("/{code}")
async def look(code: Code, school: TheClasses, key: Key) -> Json:
    return class_view(school, school.classroom(code), key)


@router.websocket("/{code}/live")
async def live(socket: WebSocket) -> None:
    school: Classes = socket.app.state.school

    async def views(code: str, key: str | None) -> Views:
        # Looking now and then, not on each move, keeps a big class from flooding its projector.
        view: Json = {}
        last = None
        while True:
            classroom = school.classroom(code)
            if classroom is not last or "rounds" in view:  # Only those follow the tables.
                before, view, last = view, class_view(school, classroom, key), classroom
                if view != before:
                    yield as_text(view)
            await asyncio.sleep(GLANCE)

    await relay(socket, views)


@router.get("/{code}/invitation")
async def invitation(request: Request, code: Code, school: TheClasses) -> Json:
    return shared(request, f"/c/{school.classroom(code).code}")


@router.post("/{code}/students")
async def join(code: Code, body: NewStudent, school: TheClasses) -> Json:
    key = body.key or new_key()
    student = school.join(code, body.name, key, paper=body.paper, new_name=body.new_name)
    return {"code": code, "key": key, "name": student.name, "id": student.id}


@router.post("/{code}/claims")
async def claim_seat(code: Code, body: NewClaim, school: TheClasses) -> Json:
    return {"number": school.claim_seat(code, body.name, body.key)}


@router.put("/{code}/claims/{number}")
async def give_seat(code: Code, number: int, school: TheClasses, key: Key) -> Json:
    school.give_seat(school.taught(code, key), number)
    return await look(code, school, key)


@router.delete("/{code}/claims/{number}")
async def refuse_claim(code: Code, number: int, school: TheClasses, key: Key) -> Json:
    school.claims.numbered(school.taught(code, key).code, number).refused = True
    return await look(code, school, key)


@router.put("/{code}/paper")
async def report_paper(code: Code, body: PaperReport, school: TheClasses, key: Key) -> Json:
    school.report_paper(code, key, body.round, body.score, body.answers)
    return await look(code, school, key)


@router.patch("/{code}/students/{number}")
async def change_student(
    code: Code, number: int, body: StudentChange, school: TheClasses, key: Key
) -> Json:
    school.change_student(school.taught(code, key), number, body.name, body.group)
    return await look(code, school, key)


@router.delete("/{code}/students/{number}")
async def remove_student(code: Code, number: int, school: TheClasses, key: Key) -> Json:
    school.remove_student(school.taught(code, key), number)
    return await look(code, school, key)


@router.post("/{code}/shuffle")
async def shuffle(code: Code, school: TheClasses, key: Key) -> Json:
    school.shuffle(school.taught(code, key))
    return await look(code, school, key)


@router.post("/{code}/rounds")
async def start_round(code: Code, body: ChosenRules, school: TheClasses, key: Key) -> Json:
    await school.start_round(code, key, body.read(school.house))
    return await look(code, school, key)


@router.post("/{code}/rounds/end")
async def end_round(code: Code, school: TheClasses, key: Key) -> Json:
    school.end_round(school.taught(code, key))
    return await look(code, school, key)


@router.put("/{code}/names")
async def show_names(code: Code, body: Names, school: TheClasses, key: Key) -> Json:
    school.show_names(school.taught(code, key), shown=body.shown)
    return await look(code, school, key)


@router.get("/{code}/results")
async def spreadsheet(code: Code, school: TheClasses, key: Key) -> Response:
    classroom = school.taught(code, key)
    name = f"hanabi-class-{classroom.code}.csv"
    return download(to_csv(results(school, classroom)), name, "text/csv; charset=utf-8")


@router.delete("/{code}")
async def delete(code: Code, school: TheClasses, key: Key) -> Json:
    school.delete(school.taught(code, key))
    return {}
