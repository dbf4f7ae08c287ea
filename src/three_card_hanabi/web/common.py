"""What the routes share. All of them are async, because a room must stay on the event loop."""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field

from three_card_hanabi.engine import Rules, read_rules
from three_card_hanabi.engine.settings import tidy_settings
from three_card_hanabi.table.house import House
from three_card_hanabi.table.room import Room
from three_card_hanabi.table.views import Json
from three_card_hanabi.web.addresses import is_this_machine, lan_addresses, qr_code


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


def seated(room: Room, key: str) -> Json:
    seat = room.seat_of(key)
    return {"code": room.table.code, "key": key, "seat": seat, "name": room.table.player(seat).name}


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
