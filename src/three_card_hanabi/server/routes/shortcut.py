"""A well-formed move or rematch goes straight to its route's function.

These are most requests, and going through FastAPI would add a fifth to their cost.
"""

import re

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from three_card_hanabi.routes.route import Function
from three_card_hanabi.routes.tables import NewMove, Rematch, move, want_rematch
from three_card_hanabi.server.responses import json_response
from three_card_hanabi.server.routes.common import key_of
from three_card_hanabi.server.routes.mounted import ServerRequest

PATH = re.compile(r"/api/tables/(\d+)/(moves|rematch)")
ROUTES: dict[str, tuple[Function, TypeAdapter[object]]] = {
    "moves": (move, TypeAdapter(NewMove)),
    "rematch": (want_rematch, TypeAdapter(Rematch)),
}


async def shortcut(request: Request, content: bytes) -> Response | None:
    """None leaves the request to FastAPI, which also explains any fault in its shape."""
    found = request.method == "POST" and PATH.fullmatch(request.scope["path"])
    if not found or request.headers.get("content-type") != "application/json":
        return None
    function, shape = ROUTES[found[2]]
    try:
        body = shape.validate_json(content)
    except ValidationError:
        return None
    return json_response(await function(ServerRequest(request), found[1], key_of(request), body))
