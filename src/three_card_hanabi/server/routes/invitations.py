"""The routes that lead another device to a table, a class or a variant."""

from typing import Literal

from fastapi import Request
from typing_extensions import TypedDict

from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.views.shapes import Ticket
from three_card_hanabi.routes.bodies import Body
from three_card_hanabi.server.routes.common import (
    Code,
    Key,
    OwnKey,
    Shared,
    TheServices,
    new_router,
    shared,
)
from three_card_hanabi.server.routes.mounted import ServerRequest

router = new_router("/api")


class Link(Body):
    secret: str
    key: OwnKey = None


class CodeOwner(TypedDict):
    code: str
    kind: Literal["table", "class"]


@router.get("/codes/{code}")
async def whose_code(code: Code, services: TheServices) -> CodeOwner:
    if not (kind := services.store.kind_of(code)):
        raise Refusal("no-table", code=code)
    return {"code": code, "kind": kind}


@router.get("/tables/{code}/invitation")
async def invitation(request: Request, code: str) -> Shared:
    return shared(request, f"/t/{ServerRequest(request).room(code).table.code}")


@router.post("/tables/{code}/links")
async def make_link(request: Request, code: str, key: Key) -> Shared:
    room = ServerRequest(request).room(code)
    # Browsers never send what follows the #, so the secret stays out of every log.
    return shared(request, f"/t/{room.table.code}#{room.make_link(key)}")


@router.post("/tables/{code}/links/use")
async def use_link(request: Request, code: str, body: Link) -> Ticket:
    room = ServerRequest(request).room(code)
    return room.ticket(room.use_link(body.secret, body.key))


@router.get("/variants/address")
async def variants_address(request: Request) -> Shared:
    """Where another device finds the page that reads a variant's link."""
    return shared(request, "/v")
