"""The routes for tables."""

from typing import Any, Literal

from fastapi import Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from three_card_hanabi.engine.settings import ranges
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.room import Room
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.play.views import aids
from three_card_hanabi.play.views.shapes import Deductions, Hint, TableView, Ticket
from three_card_hanabi.server.routes.common import (
    Body,
    ChosenRules,
    Code,
    Key,
    OwnKey,
    Shared,
    TheRoom,
    TheServices,
    new_router,
    shared,
)
from three_card_hanabi.server.routes.reviews import RecordFile, record_file
from three_card_hanabi.text import reader_language

router = new_router("/api")


class NewTable(ChosenRules):
    name: str
    deck: list[Any] | None = None
    teammates: list[str] = Field(default=[], max_length=ranges()["players"][1])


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
    remote_bot: str | None = Field(default=None, pattern=r"^[\w.:-]{1,100}$")
    run: str | None = Field(default=None, pattern="^[A-Za-z0-9_-]{1,64}$")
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


class CodeOwner(TypedDict):
    code: str
    kind: Literal["table", "class"]


class StartedForMany(Ticket):
    teammates: list[Ticket]


class StartedShow(TypedDict):
    code: str


class BotsSeat(TypedDict):
    seat: int


def seen(room: Room, key: str | None) -> TableView:
    return room.view(key, reader_language.get())


@router.get("/codes/{code}")
async def whose_code(code: Code, services: TheServices) -> CodeOwner:
    if not (kind := services.store.kind_of(code)):
        raise Refusal("no-table", code=code)
    return {"code": code, "kind": kind}


@router.post("/lessons")
async def start_lesson(body: Named, services: TheServices) -> Ticket:
    room, key = services.tables.start_lesson(body.name)
    return room.ticket(key)


@router.post("/tables")
async def start_table(
    request: Request, body: NewTable, services: TheServices
) -> StartedForMany | Ticket:
    variant, teammates = body.applied_to(services.variant), {new_key(): it for it in body.teammates}
    room, key = services.tables.start_table(body.name, variant, body.deck, teammates)
    services.rate_limiter.tell(request, room.table.code)
    if not teammates:
        return room.ticket(key)
    started: StartedForMany = {**room.ticket(key), "teammates": [*map(room.ticket, teammates)]}
    return started


@router.post("/shows")
async def start_show(request: Request, body: NewShow, services: TheServices) -> StartedShow:
    room = services.tables.start_show(body.bot, body.applied_to(services.variant))
    return {"code": services.rate_limiter.tell(request, room.table.code)}


@router.get("/tables/{code}")
async def look(room: TheRoom, key: Key) -> TableView:
    return seen(room, key)


@router.post("/tables/{code}/seats")
async def take_seat(body: NewSeat, room: TheRoom, key: Key) -> Ticket | BotsSeat:
    if body.bot is not None:
        return {"seat": room.add_bot(key, body.bot, body.name)}
    if body.remote_bot:
        return room.ticket(room.join_as_bot(body.remote_bot, body.name, body.key, body.run))
    return room.ticket(room.join(body.name, body.key))


@router.delete("/tables/{code}/seats/{seat}")
async def free_seat(seat: int, room: TheRoom, key: Key) -> TableView:
    room.free_seat(key, seat)
    return seen(room, None)


@router.post("/tables/{code}/moves")
async def move(body: NewMove, room: TheRoom, key: Key) -> TableView:
    room.move(key, body.turn, body.move, body.game)
    return seen(room, key)


@router.get("/tables/{code}/record", response_model=RecordFile)
async def record(room: TheRoom, key: Key) -> Response:
    table = room.table
    return record_file(room.record(key), f"hanabi-{table.code}-{table.game_number}.json")


@router.get("/tables/{code}/hint")
async def hint(room: TheRoom, key: Key) -> Hint:
    return await room.hint(key)


@router.get("/tables/{code}/deductions")
async def deductions(services: TheServices, room: TheRoom, key: Key) -> Deductions:
    return await aids.deductions(services.bot_worker, room.table, room.seat_of(key))


@router.put("/tables/{code}/answers/{question}")
async def answer(question: int, body: Answer, room: TheRoom, key: Key) -> TableView:
    room.answer(key, body.game, question, body.text)
    return seen(room, key)


@router.post("/tables/{code}/rematch")
async def want_rematch(body: Rematch, room: TheRoom, key: Key) -> TableView:
    room.want_rematch(key, body.game)
    return seen(room, key)


@router.post("/tables/{code}/here")
async def still_here(room: TheRoom, key: Key) -> TableView:
    room.still_here(key)
    return seen(room, key)


@router.put("/tables/{code}/seats/{seat}/stand-in")
async def hand_to_bot(seat: int, room: TheRoom, key: Key) -> TableView:
    room.hand_to_bot(key, seat)
    return seen(room, key)


@router.delete("/tables/{code}/seats/{seat}/stand-in")
async def take_back(seat: int, room: TheRoom, key: Key) -> TableView:
    room.take_back(key, seat)
    return seen(room, key)


@router.get("/tables/{code}/invitation")
async def invitation(request: Request, room: TheRoom) -> Shared:
    return shared(request, f"/t/{room.table.code}")


@router.post("/tables/{code}/links")
async def make_link(request: Request, room: TheRoom, key: Key) -> Shared:
    # Browsers never send what follows the #, so the secret stays out of every log.
    return shared(request, f"/t/{room.table.code}#{room.make_link(key)}")


@router.post("/tables/{code}/links/use")
async def use_link(body: Link, room: TheRoom) -> Ticket:
    return room.ticket(room.use_link(body.secret, body.key))
