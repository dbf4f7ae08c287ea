"""The routes that start a table."""

from dataclasses import field
from typing import Any

from typing_extensions import TypedDict

from three_card_hanabi.engine.settings import ranges
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.play.views.shapes import Ticket
from three_card_hanabi.routes.bodies import Body, ChosenRules
from three_card_hanabi.routes.route import Request, Routes

MOST_PLAYERS = ranges()["players"][1]

routes = Routes()


class NewTable(ChosenRules):
    name: str
    deck: list[Any] | None = None
    teammates: list[str] = field(default_factory=list, metadata={"max_length": MOST_PLAYERS})


class Named(Body):
    name: str


class NewDaily(Body):
    name: str
    day: str


class NewChallenge(ChosenRules):
    name: str
    deal: str
    seat: int


class NewShow(ChosenRules):
    bot: str = "default"


class StartedForMany(Ticket):
    teammates: list[Ticket]


class StartedShow(TypedDict):
    code: str


@routes.add("POST", "/tables")
async def start_table(request: Request, body: NewTable) -> StartedForMany | Ticket:
    variant = body.applied_to(request.usual)
    teammates = {new_key(): name for name in body.teammates}
    room, key = request.tables.start_table(body.name, variant, body.deck, teammates)
    request.allow(room.table.code)
    if not teammates:
        return room.ticket(key)
    started: StartedForMany = {**room.ticket(key), "teammates": [*map(room.ticket, teammates)]}
    return started


@routes.add("POST", "/lessons")
async def start_lesson(request: Request, body: Named) -> Ticket:
    room, key = request.tables.start_lesson(body.name)
    return room.ticket(key)


@routes.add("POST", "/daily")
async def start_daily(request: Request, body: NewDaily) -> Ticket:
    room, key = request.tables.start_daily(body.name, body.day)
    return room.ticket(key)


@routes.add("POST", "/challenges")
async def start_challenge(request: Request, body: NewChallenge) -> Ticket:
    variant = body.applied_to(request.usual)
    room, key = request.tables.start_challenge(body.name, variant, body.deal, body.seat)
    return room.ticket(key)


@routes.add("POST", "/shows")
async def start_show(request: Request, body: NewShow) -> StartedShow:
    room = request.tables.start_show(body.bot, body.applied_to(request.usual))
    request.allow(room.table.code)
    return {"code": room.table.code}
