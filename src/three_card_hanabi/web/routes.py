"""The routes of docs/routes.md. All are async, because a room must stay on the event loop."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from three_card_hanabi.engine import Rules, read_rules
from three_card_hanabi.engine.rules import COPIES, NUMBERS, RANGES
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.table.house import House
from three_card_hanabi.table.room import Room
from three_card_hanabi.table.views import Json
from three_card_hanabi.web.addresses import is_this_machine, lan_addresses, qr_code

router = APIRouter(prefix="/api")


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _room(code: str, house: Annotated[House, Depends(_house)]) -> Room:
    return house.room(code)


async def _key(
    shown: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> str | None:
    return shown.credentials if shown else None


TheHouse = Annotated[House, Depends(_house)]
TheRoom = Annotated[Room, Depends(_room)]
Key = Annotated[str | None, Depends(_key)]
OwnKey = Annotated[str | None, Field(pattern="^[A-Za-z0-9_-]{32,64}$")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class ChosenRules(Body):
    preset: str | None = None
    rules: dict[str, Any] | None = None

    def read(self, house: House) -> Rules:
        changes = tidy_settings((self.rules or {}).items())
        if self.preset is None:
            return read_rules(house.rules.settings() | changes)
        return read_rules(changes, self.preset)


class NewTable(ChosenRules):
    name: str
    deck: list[Any] | None = None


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


@router.post("/rules")
async def try_rules(body: ChosenRules, house: TheHouse) -> Json:
    rules = body.read(house)
    ranges = RANGES | {"numbers": NUMBERS, "copies": COPIES}
    return {
        "rules": rules.settings(),
        "cards": len(rules.cards),
        "max_score": rules.max_score,
        "ranges": {key: [values[0], values[-1]] for key, values in ranges.items()},
        "changed_rules": [*rules.changes()],
    }


@router.post("/tables")
async def start_table(body: NewTable, house: TheHouse) -> Json:
    code, key = house.start_table(body.name, body.read(house), body.deck)
    return _seated(house.room(code), key)


@router.post("/shows")
async def start_show(body: NewShow, house: TheHouse) -> Json:
    return {"code": house.start_show(body.bot, body.read(house))}


@router.get("/tables/{code}")
async def look(room: TheRoom, key: Key) -> Json:
    return room.view(key)


@router.post("/tables/{code}/seats")
async def take_seat(body: NewSeat, room: TheRoom, key: Key) -> Json:
    if body.bot is not None:
        return {"seat": room.add_bot(key, body.bot, body.name)}
    return _seated(room, room.join(body.name, body.key))


@router.delete("/tables/{code}/seats/{seat}")
async def free_seat(seat: int, room: TheRoom, key: Key) -> Json:
    room.free_seat(key, seat)
    return room.view(None)


@router.post("/tables/{code}/moves")
async def move(body: NewMove, room: TheRoom, key: Key) -> Json:
    room.move(key, body.turn, body.move, body.game)
    return room.view(key)


@router.get("/tables/{code}/record")
async def record(room: TheRoom) -> Response:
    table = room.table
    name = f"hanabi-{table.code}-{table.game_number}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(table.record().to_json(), media_type="application/json", headers=headers)


@router.post("/tables/{code}/rematch")
async def want_rematch(body: Rematch, room: TheRoom, key: Key) -> Json:
    room.want_rematch(key, body.game)
    return room.view(key)


@router.put("/tables/{code}/seats/{seat}/stand-in")
async def hand_to_bot(seat: int, room: TheRoom, key: Key) -> Json:
    room.hand_to_bot(key, seat)
    return room.view(key)


@router.delete("/tables/{code}/seats/{seat}/stand-in")
async def take_back(seat: int, room: TheRoom, key: Key) -> Json:
    room.take_back(key, seat)
    return room.view(key)


@router.get("/tables/{code}/invitation")
async def invitation(request: Request, room: TheRoom) -> Json:
    return _shared(request, f"/t/{room.table.code}")


@router.post("/tables/{code}/links")
async def make_link(request: Request, room: TheRoom, key: Key) -> Json:
    # Browsers never send what follows the #, so the secret stays out of every log.
    return _shared(request, f"/t/{room.table.code}#{room.make_link(key)}")


@router.post("/tables/{code}/links/use")
async def use_link(body: Link, room: TheRoom) -> Json:
    return _seated(room, room.use_link(body.secret, body.key))


def _seated(room: Room, key: str) -> Json:
    seat = room.seat_of(key)
    return {"code": room.table.code, "key": key, "seat": seat, "name": room.table.player(seat).name}


def _shared(request: Request, path: str) -> Json:
    """A link for another device. The host's own "localhost" would lead a phone to itself."""
    url = request.base_url
    if request.app.state.lan and is_this_machine(url.hostname or ""):
        url = url.replace(hostname=next(iter(lan_addresses()), url.hostname))
    link = f"{url.scheme}://{url.netloc}{path}"
    if not is_this_machine(url.hostname or ""):
        reach = "network"
    else:
        reach = "no-network" if request.app.state.lan else "this-machine"
    return {"link": link, "qr": qr_code(link).svg_data_uri(light="#fff"), "reach": reach}
