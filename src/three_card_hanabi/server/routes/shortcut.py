"""A well-formed move goes straight to its route's function.

FastAPI's routing and dependencies cost more than the move itself, and moves are most requests.
"""

import re

from fastapi import Request, Response
from pydantic import ValidationError

from three_card_hanabi.server.routes.common import key_of, room_at
from three_card_hanabi.server.routes.tables import NewMove, move
from three_card_hanabi.server.saying import answer

MOVES = re.compile(r"/api/tables/(\d+)/moves")


async def shortcut(request: Request, body: bytes) -> Response | None:
    """None leaves the request to FastAPI, which also explains any fault in its shape."""
    found = request.method == "POST" and MOVES.fullmatch(request.scope["path"])
    if not found or request.headers.get("content-type") != "application/json":
        return None
    try:
        new_move = NewMove.model_validate_json(body)
    except ValidationError:
        return None
    return answer(await move(new_move, await room_at(request, found[1]), key_of(request)))
