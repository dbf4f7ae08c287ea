"""The routes for a class."""

import asyncio
from typing import Annotated

from fastapi import Depends, Request, Response, WebSocket
from pydantic import Field
from typing_extensions import TypedDict

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.results import results
from three_card_hanabi.classroom.shapes import ClassView
from three_card_hanabi.classroom.views import class_view
from three_card_hanabi.formats.spreadsheet import to_csv
from three_card_hanabi.play.codes import new_key
from three_card_hanabi.play.setup import MOST_QUESTIONS
from three_card_hanabi.server.routes.common import (
    KEY_SHAPE,
    Body,
    ChosenRules,
    Code,
    Key,
    OwnKey,
    Shared,
    TheServices,
    download,
    gives_file,
    new_router,
    services_of,
    shared,
)
from three_card_hanabi.server.routes.live import Views, relay

GLANCE = 0.4  # Seconds between looks at a class, for each socket.

router = new_router("/api/classes")


async def _classes(request: Request) -> Classes:
    return services_of(request).classes


TheClasses = Annotated[Classes, Depends(_classes)]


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


class StartedClass(TypedDict):
    code: str
    key: str


class Joined(StartedClass):
    name: str
    id: int


class Claimed(TypedDict):
    number: int | None


class Nothing(TypedDict):
    pass


@router.post("")
async def start_class(request: Request, services: TheServices) -> StartedClass:
    code, key = services.classes.start_class()
    return {"code": services.rate_limiter.tell(request, code), "key": key}


@router.get("/{code}")
async def look(code: Code, classes: TheClasses, key: Key) -> ClassView:
    return class_view(classes, classes.classroom(code), key)


@router.websocket("/{code}/live")
async def live(socket: WebSocket) -> None:
    classes = services_of(socket).classes

    async def views(code: str, key: str | None) -> Views:
        # Looking now and then, not on each move, keeps a big class from flooding its projector.
        view: ClassView | None = None
        last = None
        while True:
            classroom = classes.classroom(code)
            follows_tables = view is not None and "rounds" in view
            if classroom is not last or follows_tables:
                before, view, last = view, class_view(classes, classroom, key), classroom
                if view != before:
                    yield view
            await asyncio.sleep(GLANCE)

    await relay(socket, views)


@router.get("/{code}/invitation")
async def invitation(request: Request, code: Code, classes: TheClasses) -> Shared:
    return shared(request, f"/c/{classes.classroom(code).code}")


@router.post("/{code}/students")
async def join(code: Code, body: NewStudent, classes: TheClasses) -> Joined:
    key = body.key or new_key()
    student = classes.join(code, body.name, key, paper=body.paper, new_name=body.new_name)
    return {"code": code, "key": key, "name": student.name, "id": student.id}


@router.post("/{code}/claims")
async def claim_seat(code: Code, body: NewClaim, classes: TheClasses) -> Claimed:
    return {"number": classes.claim_seat(code, body.name, body.key)}


@router.put("/{code}/claims/{number}")
async def give_seat(code: Code, number: int, classes: TheClasses, key: Key) -> ClassView:
    classes.give_seat(classes.taught(code, key), number)
    return await look(code, classes, key)


@router.delete("/{code}/claims/{number}")
async def refuse_claim(code: Code, number: int, classes: TheClasses, key: Key) -> ClassView:
    classes.claims.numbered(classes.taught(code, key).code, number).refused = True
    return await look(code, classes, key)


@router.put("/{code}/paper")
async def report_paper(code: Code, body: PaperReport, classes: TheClasses, key: Key) -> ClassView:
    classes.report_paper(code, key, body.round, body.score, body.answers)
    return await look(code, classes, key)


@router.patch("/{code}/students/{number}")
async def change_student(
    code: Code, number: int, body: StudentChange, classes: TheClasses, key: Key
) -> ClassView:
    classes.change_student(classes.taught(code, key), number, body.name, body.group)
    return await look(code, classes, key)


@router.delete("/{code}/students/{number}")
async def remove_student(code: Code, number: int, classes: TheClasses, key: Key) -> ClassView:
    classes.remove_student(classes.taught(code, key), number)
    return await look(code, classes, key)


@router.post("/{code}/shuffle")
async def shuffle(code: Code, classes: TheClasses, key: Key) -> ClassView:
    classes.shuffle(classes.taught(code, key))
    return await look(code, classes, key)


@router.put("/{code}/coming")
async def announce(code: Code, body: ChosenRules, services: TheServices, key: Key) -> ClassView:
    services.classes.announce(services.classes.taught(code, key), body.applied_to(services.setup))
    return await look(code, services.classes, key)


@router.post("/{code}/rounds")
async def start_round(code: Code, body: ChosenRules, services: TheServices, key: Key) -> ClassView:
    await services.classes.start_round(code, key, body.applied_to(services.setup))
    return await look(code, services.classes, key)


@router.post("/{code}/rounds/end")
async def end_round(code: Code, classes: TheClasses, key: Key) -> ClassView:
    classes.end_round(classes.taught(code, key))
    return await look(code, classes, key)


@router.put("/{code}/names")
async def show_names(code: Code, body: Names, classes: TheClasses, key: Key) -> ClassView:
    classes.show_names(classes.taught(code, key), shown=body.shown)
    return await look(code, classes, key)


@router.get("/{code}/results", **gives_file("text/csv"))
async def spreadsheet(code: Code, classes: TheClasses, key: Key) -> Response:
    classroom = classes.taught(code, key)
    name = f"hanabi-class-{classroom.code}.csv"
    return download(to_csv(results(classes, classroom)), name, "text/csv; charset=utf-8")


@router.delete("/{code}")
async def delete(code: Code, classes: TheClasses, key: Key) -> Nothing:
    classes.delete(classes.taught(code, key))
    return {}
