"""A well-formed move or rematch goes straight to its route's function.

FastAPI's routing and dependencies cost more than the move itself, and these are most requests.
"""

import re

from fastapi import Request, Response
from pydantic import ValidationError

from three_card_hanabi.server.routes.common import key_of, room_at
from three_card_hanabi.server.routes.tables import NewMove, Rematch, move, want_rematch
from three_card_hanabi.server.saying import answer

PATH = re.compile(r"/api/tables/(\d+)/(moves|rematch)")


async def shortcut(request: Request, body: bytes) -> Response | None:
    """None leaves the request to FastAPI, which also explains any fault in its shape."""
    found = request.method == "POST" and PATH.fullmatch(request.scope["path"])
    if not found or request.headers.get("content-type") != "application/json":
        return None
    try:
        asked = (NewMove if found[2] == "moves" else Rematch).model_validate_json(body)
    except ValidationError:
        return None
    room, key = await room_at(request, found[1]), key_of(request)
    if isinstance(asked, NewMove):
        return answer(await move(asked, room, key))
    return answer(await want_rematch(asked, room, key))
