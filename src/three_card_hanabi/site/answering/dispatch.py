"""Finds a request's route and calls it, as FastAPI does on a server."""

import json
import re
from urllib.parse import unquote

from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.routes import ROUTES
from three_card_hanabi.routes.route import File, Request, Route, Routes
from three_card_hanabi.site.answering import history

own_routes = Routes()  # A server keeps no history.


@own_routes.add("POST", "/history/save")
async def save_history(request: Request, body: dict[str, list[object]]) -> File:
    file = await request.slow_worker.run(history.save, request.tables.storage, body)
    return File(file, "application/json", "hanabi-games.json")


@own_routes.add("POST", "/history/restore")
async def restore_history(request: Request, file: bytes) -> object:
    return await request.upload_worker.run(history.restore, request.tables.storage, file)


async def dispatch(
    request: Request, method: str, path: str, key: str | None, content: bytes
) -> object:
    route, parts = _find(method, path)
    wanted = route.signature.parameters
    arguments = {name: wanted[name].annotation(unquote(part)) for name, part in parts.items()}
    if "key" in wanted:
        arguments["key"] = key
    if "file" in wanted:
        arguments["file"] = content
    if "body" in wanted:
        arguments["body"] = wanted["body"].annotation(**json.loads(content))
    answer = await route.function(request, **arguments)
    if (code := arguments.get("code")) and not (room := request.room(code)).watched:
        # Or the front page's glance at an old game would set its bots loading.
        request.tables.forget([room.table.code])
    return answer


def _find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in (*ROUTES, *own_routes):
        pattern = re.sub(r"{(\w+)}", r"(?P<\1>[^/]*)", route.path)
        if route.method == method and (found := re.fullmatch(pattern, path)):
            return route, found.groupdict()
    raise Refusal("needs-server")
