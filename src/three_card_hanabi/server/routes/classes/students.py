"""The routes for who is in a class."""

from dataclasses import replace
from typing import Annotated

from fastapi import Request
from pydantic import Field
from typing_extensions import TypedDict

from three_card_hanabi.classroom.live import roster
from three_card_hanabi.classroom.model import seating
from three_card_hanabi.classroom.model.classroom import MOST_STUDENTS
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.routes.bodies import Body
from three_card_hanabi.server.limits.clients import client_of
from three_card_hanabi.server.routes.classes.asking import CLASS, Asking, Nothing
from three_card_hanabi.server.routes.common import KEY_SHAPE, Code, OwnKey, TheServices, new_router

router = new_router(CLASS)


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


class Seating(Body):
    of: int | None = None


class Leavers(Body):
    ids: Annotated[list[int], Field(max_length=MOST_STUDENTS)]


class Door(Body):
    closed: bool


class Joined(TypedDict):
    code: str
    key: str
    name: str
    id: int


class Claimed(TypedDict):
    number: int | None


@router.post("/students")
async def join(code: Code, body: NewStudent, services: TheServices) -> Joined:
    key = body.key or new_key()
    student = roster.join(
        services.classes, code, body.name, key, paper=body.paper, new_name=body.new_name
    )
    return {"code": code, "key": key, "name": student.name, "id": student.id}


@router.post("/claims")
async def claim_seat(
    request: Request, code: Code, body: NewClaim, services: TheServices
) -> Claimed:
    return {
        "number": roster.claim_seat(services.classes, code, body.name, body.key, client_of(request))
    }


@router.put("/claims/{number}")
async def give_seat(number: int, asker: Asking) -> Nothing:
    roster.give_seat(asker.classes, asker.taught, number)
    return {}


@router.delete("/claims/{number}")
async def refuse_claim(number: int, asker: Asking) -> Nothing:
    roster.refuse_claims(asker.classes, asker.taught, number)
    return {}


@router.delete("/claims")
async def refuse_claims(asker: Asking) -> Nothing:
    roster.refuse_claims(asker.classes, asker.taught, None)
    return {}


@router.put("/door")
async def open_or_close_door(body: Door, asker: Asking) -> Nothing:
    asker.classes.commit(replace(asker.taught, closed=body.closed))
    return {}


@router.post("/students/{number}/seat")
async def seat_latecomer(number: int, asker: Asking, body: Seating | None = None) -> Nothing:
    if body and body.of is not None:
        roster.give_own_seat(asker.classes, asker.taught, number, body.of)
    else:
        roster.seat_latecomer(asker.classes, asker.taught, number)
    return {}


@router.patch("/students/{number}")
async def change_student(number: int, body: StudentChange, asker: Asking) -> Nothing:
    roster.change_student(asker.classes, asker.taught, number, body.name, body.group)
    return {}


@router.delete("/students/{number}")
async def remove_student(number: int, asker: Asking) -> Nothing:
    roster.remove_students(asker.classes, asker.taught, [number])
    return {}


@router.post("/removals")
async def remove_students(body: Leavers, asker: Asking) -> Nothing:
    roster.remove_students(asker.classes, asker.taught, body.ids)
    return {}


@router.post("/students/{number}/erase")
async def erase_student(number: int, asker: Asking) -> Nothing:
    roster.erase_student(asker.classes, asker.taught, number)
    return {}


@router.post("/shuffle")
async def shuffle(asker: Asking) -> Nothing:
    asker.classes.commit(seating.shuffled(asker.taught))
    return {}
