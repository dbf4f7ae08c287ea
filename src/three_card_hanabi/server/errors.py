"""Every refusal, as `{"error": CODE, "message": TEXT}` with a fitting status."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.views.faults import Fault, fault_of
from three_card_hanabi.server.responses import json_response
from three_card_hanabi.text import Message, printable, quoted

NOT_AN_OBJECT = Message("server.not-an-object")
# Where Pydantic speaks of a dataclass in Python's terms.
REASONS = {
    "unexpected_keyword_argument": "extra inputs are not permitted",
    "dataclass_type": "input should be an object",
}
STATUSES = {
    HTTPStatus.UNAUTHORIZED: (
        "no-key", "wrong-key", "not-in-class", "no-password", "wrong-password",
    ),
    HTTPStatus.FORBIDDEN: (
        "not-your-seat", "not-teacher", "not-paper", "no-hints", "in-class", "other-site",
        "claim-refused", "not-your-table", "not-playtester", "persons-seat", "class-closed",
    ),
    HTTPStatus.NOT_FOUND: (
        "bad-code", "no-table", "no-seat", "no-review", "no-class", "no-student", "no-question",
        "no-claim", "no-variant", "no-answer",
    ),
    HTTPStatus.CONFLICT: (
        "table-full", "dealt", "not-dealt", "not-over", "game-over", "not-your-turn",
        "stale-turn", "stale-game", "not-away", "bot-is-playing", "off-script", "sealed",
        "class-full", "no-students", "no-round", "round-running", "too-many-rounds",
        "name-taken", "too-few-tables", "round-played", "designing", "not-designing",
        "stale-variant", "no-variants", "no-slide", "replaced", "not-in-round", "not-waiting",
    ),
    HTTPStatus.GONE: ("dead-link",),
    HTTPStatus.UNPROCESSABLE_ENTITY: ("illegal-move",),
    HTTPStatus.TOO_MANY_REQUESTS: ("busy", "too-many-guesses", "too-many-sockets"),
    HTTPStatus.REQUEST_TIMEOUT: ("too-slow",),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: ("too-large",),
    HTTPStatus.SERVICE_UNAVAILABLE: ("not-saved", "damaged", "server-full"),
}  # fmt: skip
HEADERS: dict[int, dict[str, str]] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "60"},
}


def described(error: HanabiError) -> tuple[int, Fault]:
    fault = fault_of(error)
    kind = fault["error"]
    status = next((s for s, kinds in STATUSES.items() if kind in kinds), HTTPStatus.BAD_REQUEST)
    return status, fault


def refusal(error: HanabiError) -> Response:
    status, fault = described(error)
    return json_response(fault, status, HEADERS.get(status))


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(HanabiError)
    async def refused(_: Request, error: HanabiError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def misshapen(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or len(first["loc"]) == 1:
            return refusal(HanabiError(NOT_AN_OBJECT))
        field = quoted(first["loc"][-1])
        reason = REASONS.get(first["type"]) or printable(first["msg"].lower())
        return refusal(HanabiError(Message("server.bad-field", field=field, reason=reason)))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        kind = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        path = printable(request.scope["path"][:200])
        message = Message("server.no-route", reason=error.detail, method=request.method, path=path)
        fault: Fault = {"error": kind, "message": message}
        return json_response(fault, error.status_code, dict(error.headers or {}))
