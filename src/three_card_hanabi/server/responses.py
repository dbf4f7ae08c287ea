"""The edge, where a view's messages become sentences in its reader's language."""

from collections.abc import Awaitable, Callable
from functools import wraps
from operator import methodcaller
from typing import Any

import orjson
from fastapi import Response
from fastapi.routing import APIRoute

from three_card_hanabi.text import reader_language


def as_json(view: object) -> bytes:
    return orjson.dumps(view, methodcaller("say", reader_language.get()))


def json_response(
    view: object, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    return Response(as_json(view), status, headers, "application/json")


class JsonRoute(APIRoute):
    """Its endpoint returns a view, whose type is its schema. mypy has checked that it fits."""

    def __init__(
        self, path: str, endpoint: Callable[..., Awaitable[object]], **options: Any
    ) -> None:
        @wraps(endpoint)
        async def respond(**arguments: object) -> Response:
            view = await endpoint(**arguments)
            return view if isinstance(view, Response) else json_response(view)

        super().__init__(path, respond, **options)
