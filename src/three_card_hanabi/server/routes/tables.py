"""The routes for tables."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from three_card_hanabi.engine.rules import RANGES
from three_card_hanabi.play import aids
from three_card_hanabi.play.codes import new_key
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.views import Json
from three_card_hanabi.server.routes.common import (
    Body,
    ChosenRules,
    Code,
    Key,
    OwnKey,
    TheRoom,
    TheTables,
    download,
    rate_limiter,
    seated,
    seen,
    shared,
)

router = APIRouter(prefix="/api")


class NewTable(ChosenRules):
    name: str
    deck: list[Any] | None = None
    teammates: list[str] = Field(default=[], max_length=RANGES["players"][-1])


class Named(Body):
    name: str


class Answer(Body):
    game: int
    text: str


class NewShow(ChosenRules):
    bot: str = "default"


class NewSeat(Body):
    name: str = ""
    bot: str | None = None
    key: OwnKey = None


class NewMove(Body):
    turn: int
    move: str
    game: int | None = None


class Rematch(Body):
    game: int


class Link(Body):
    secret: str
    key: OwnKey = None


@router.get("/codes/{code}")
async def whose_code(code: Code, house: TheTables) -> Json:
    if not (kind := house.store.kind_of(code)):
        raise Refusal("no-table", code=code)
    return {"code": code, "kind": kind}


@router.post("/lessons")
async def start_lesson(body: Named, house: TheTables) -> Json:
    code, key = house.start_lesson(body.name)
    return seated(house.room(code), key)


@router.post("/tables")
async def start_table(request: Request, body: NewTable, house: TheTables) -> Json:
    teammates = {new_key(): name for name in body.teammates}
    code, key = house.start_table(body.name, body.read(house), body.deck, teammates)
    room = house.room(rate_limiter(request).tell(request, code))
    others = {"teammates": [seated(room, theirs) for theirs in teammates]} if teammates else {}
    return seated(room, key) | others


@router.post("/shows")
async def start_show(request: Request, body: NewShow, house: TheTables) -> Json:
    return {
        "code": rate_limiter(request).tell(request, house.start_show(body.bot, body.read(house)))
    }


@router.get("/tables/{code}")
async def look(room: TheRoom, key: Key) -> Response:
    return seen(room, key)


@router.post("/tables/{code}/seats")
async def take_seat(body: NewSeat, room: TheRoom, key: Key) -> Json:
    if body.bot is not None:
        return {"seat": room.add_bot(key, body.bot, body.name)}
    return seated(room, room.join(body.name, body.key))


@router.delete("/tables/{code}/seats/{seat}")
async def free_seat(seat: int, room: TheRoom, key: Key) -> Response:
    room.free_seat(key, seat)
    return seen(room, None)


@router.post("/tables/{code}/moves")
async def move(body: NewMove, room: TheRoom, key: Key) -> Response:
    room.move(key, body.turn, body.move, body.game)
    return seen(room, key)


@router.get("/tables/{code}/record")
async def record(room: TheRoom) -> Response:
    table = room.table
    name = f"hanabi-{table.code}-{table.game_number}.json"
    return download(table.record().to_json().encode(), name, "application/json")


@router.get("/tables/{code}/hint")
async def hint(house: TheTables, room: TheRoom, key: Key) -> Json:
    return await aids.hint(house.helper, room.table, room.seat_of(key))


@router.get("/tables/{code}/deductions")
async def deductions(house: TheTables, room: TheRoom, key: Key) -> Json:
    return await aids.deductions(house.helper, room.table, room.seat_of(key))


@router.put("/tables/{code}/answers/{question}")
async def answer(question: int, body: Answer, room: TheRoom, key: Key) -> Response:
    room.answer(key, body.game, question, body.text)
    return seen(room, key)


@router.post("/tables/{code}/rematch")
async def want_rematch(body: Rematch, room: TheRoom, key: Key) -> Response:
    room.want_rematch(key, body.game)
    return seen(room, key)


@router.post("/tables/{code}/here")
async def still_here(room: TheRoom, key: Key) -> Response:
    room.still_here(key)
    return seen(room, key)


@router.put("/tables/{code}/seats/{seat}/stand-in")
async def hand_to_bot(seat: int, room: TheRoom, key: Key) -> Response:
    room.hand_to_bot(key, seat)
    return seen(room, key)


@router.delete("/tables/{code}/seats/{seat}/stand-in")
async def take_back(seat: int, room: TheRoom, key: Key) -> Response:
    room.take_back(key, seat)
    return seen(room, key)


@router.get("/tables/{code}/invitation")
async def invitation(request: Request, room: TheRoom) -> Json:
    return shared(request, f"/t/{room.table.code}")


@router.post("/tables/{code}/links")
async def make_link(request: Request, room: TheRoom, key: Key) -> Json:
    # Browsers never send what follows the #, so the secret stays out of every log.
    return shared(request, f"/t/{room.table.code}#{room.make_link(key)}")


@router.post("/tables/{code}/links/use")
async def use_link(body: Link, room: TheRoom) -> Json:
    return seated(room, room.use_link(body.secret, body.key))
