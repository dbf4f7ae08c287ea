"""Every refusal, as `{"error": CODE, "message": TEXT}` with a fitting status."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from three_card_hanabi.bots import UnknownBot
from three_card_hanabi.engine import (
    BadDeck,
    BadRecord,
    BadRules,
    HanabiError,
    IllegalMove,
    MalformedMove,
)
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import BadSheet
from three_card_hanabi.words import table as words
from three_card_hanabi.words.grammar import printable, quoted, sentence

KINDS: dict[type[HanabiError], str] = {
    UnknownBot: "no-bot",
    BadSheet: "bad-sheet",
    BadRules: "bad-rules",
    BadDeck: "bad-deck",
    BadRecord: "bad-record",
    MalformedMove: "malformed-move",
    IllegalMove: "illegal-move",
}
STATUSES = {
    HTTPStatus.UNAUTHORIZED: ("no-key", "wrong-key", "not-in-class"),
    HTTPStatus.FORBIDDEN: (
        "not-your-seat", "not-teacher", "not-paper", "no-hints", "in-class", "other-site",
        "claim-refused",
    ),
    HTTPStatus.NOT_FOUND: (
        "bad-code", "no-table", "no-seat", "no-review", "no-class", "no-student", "no-question",
        "no-claim",
    ),
    HTTPStatus.CONFLICT: (
        "table-full", "dealt", "not-dealt", "not-over", "game-over", "not-your-turn",
        "stale-turn", "stale-game", "not-away", "bot-is-playing", "off-script", "sealed",
        "class-full", "no-students", "no-round", "round-running", "too-many-rounds",
        "name-taken",
    ),
    HTTPStatus.GONE: ("dead-link",),
    HTTPStatus.UNPROCESSABLE_ENTITY: ("illegal-move",),
    HTTPStatus.TOO_MANY_REQUESTS: ("busy", "too-many-guesses", "too-many-sockets"),
    HTTPStatus.REQUEST_TIMEOUT: ("too-slow",),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: ("too-large",),
    HTTPStatus.SERVICE_UNAVAILABLE: ("not-saved", "damaged", "server-full"),
}  # fmt: skip
ADVICE: dict[int, dict[str, str]] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
}


def described(error: HanabiError) -> tuple[int, dict[str, str]]:
    kind = error.kind if isinstance(error, Refusal) else KINDS.get(type(error), "bad-request")
    status = next((s for s, kinds in STATUSES.items() if kind in kinds), HTTPStatus.BAD_REQUEST)
    # A setting's name keeps its case, so that it can be copied from the message.
    message = str(error) if isinstance(error, BadRules) else sentence(str(error))
    return status, {"error": kind, "message": message}


def refusal(error: HanabiError) -> JSONResponse:
    status, body = described(error)
    return JSONResponse(body, status, ADVICE.get(status))


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(HanabiError)
    async def refused(_: Request, error: HanabiError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def misshapen(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        field = first["loc"][-1]
        fault = words.BAD_FIELD.format(field=quoted(field), reason=first["msg"].lower())
        whole_body = first["type"] == "json_invalid" or len(first["loc"]) == 1
        return refusal(HanabiError(words.NOT_AN_OBJECT if whole_body else fault))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        kind = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        where = {"method": request.method, "path": printable(request.scope["path"][:200])}
        body = {"error": kind, "message": words.NO_ROUTE.format(reason=error.detail, **where)}
        return JSONResponse(body, error.status_code, error.headers)
