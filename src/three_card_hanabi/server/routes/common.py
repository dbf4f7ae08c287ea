"""What the routes share. All of them are async, because a room must stay on the event loop."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security.utils import get_authorization_scheme_param
from pydantic import BaseModel, ConfigDict, Field

from three_card_hanabi.engine import read_rules
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.play.room import Room
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.play.views import Json
from three_card_hanabi.server.addresses import is_this_machine, lan_addresses, qr_code
from three_card_hanabi.server.rate_limiter import RateLimiter


async def _house(request: Request) -> Tables:
    house: Tables = request.app.state.house
    return house


async def _key(request: Request) -> str | None:
    scheme, key = get_authorization_scheme_param(request.headers.get("Authorization"))
    return key if scheme.lower() == "bearer" else None


def rate_limiter(caller: HTTPConnection) -> RateLimiter:
    on_duty: RateLimiter = caller.app.state.rate_limiter
    return on_duty


async def _code(request: Request) -> str:
    return rate_limiter(request).admit(request, request.path_params["code"], await _key(request))


async def _room(request: Request) -> Room:
    return (await _house(request)).room(await _code(request))


TheTables = Annotated[Tables, Depends(_house)]
TheRoom = Annotated[Room, Depends(_room)]
Code = Annotated[str, Depends(_code)]
Key = Annotated[str | None, Depends(_key)]
KEY_SHAPE = Field(pattern="^[A-Za-z0-9_-]{32,64}$")
OwnKey = Annotated[str | None, KEY_SHAPE]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class ChosenRules(Body):
    preset: str | None = None
    rules: dict[str, Any] | None = None
    title: str | None = None
    questions: list[str] | None = None

    def read(self, house: Tables) -> Setup:
        """They change the preset if there is one, and otherwise the server's own sheet."""
        changes = tidy_settings((self.rules or {}).items())
        if self.preset is None:
            usual, rules = house.sheet, read_rules(house.sheet.rules.settings() | changes)
        else:
            usual, rules = Setup(), read_rules(changes, self.preset)
        return Setup(rules, self.title or usual.title, self.questions or usual.questions)


def seated(room: Room, key: str) -> Json:
    seat = room.seat_of(key)
    return {"code": room.table.code, "key": key, "seat": seat, "name": room.table.player(seat).name}


def seen(room: Room, key: str | None) -> Response:
    return Response(room.view(key), media_type="application/json")


def shared(request: Request, path: str) -> Json:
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


def download(content: bytes, name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=kind, headers=headers)
