"""The routes for looking back at a game."""

from typing import Any, NotRequired

from fastapi import Request, Response
from typing_extensions import TypedDict

from three_card_hanabi.engine import Record
from three_card_hanabi.formats.records import read_record
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.reviews import (
    deal_view,
    keep_upload,
    own_answers,
    review_view,
    write_answer,
)
from three_card_hanabi.play.shapes import DealView, OwnAnswers, ReviewView, Ticket
from three_card_hanabi.server.routes.common import (
    TAKES_FILE,
    Body,
    Key,
    TheServices,
    download,
    new_router,
)

router = new_router("/api/reviews")


class NewPractice(Body):
    name: str
    turn: int
    seat: int


class LateAnswer(Body):
    text: str


class Uploaded(TypedDict):
    review: str


class RecordFile(TypedDict):
    format: int
    rules: dict[str, Any]  # Format 1 lacks the settings about talking.
    players: NotRequired[list[str]]
    deck: list[str]
    moves: list[str]
    house_rules: NotRequired[list[str]]
    talking: NotRequired[bool]
    stopped: NotRequired[bool]
    forfeited: NotRequired[bool]


def record_file(record: Record, name: str) -> Response:
    return download(record.to_json().encode(), name, "application/json")


@router.post("", openapi_extra=TAKES_FILE)
async def upload(request: Request, services: TheServices) -> Uploaded:
    record = await services.upload_worker.run(read_record, as_text(await request.body()))
    return {"review": keep_upload(services.store, record)}


@router.get("/{review}")
async def look_back(review: str, services: TheServices) -> ReviewView:
    return await review_view(services.slow_worker, services.store.load_review(review))


@router.get("/{review}/deal")
async def deal(review: str, services: TheServices) -> DealView:
    return await deal_view(services.deal_worker, services.store.load_review(review))


@router.get("/{review}/record", response_model=RecordFile)
async def record(review: str, services: TheServices) -> Response:
    kept = services.store.load_review(review)
    return record_file(kept.setup.noted_in(kept.record), "hanabi.json")


@router.get("/{review}/answers")
async def answers(review: str, services: TheServices, key: Key) -> OwnAnswers:
    return own_answers(services.tables, review, key)


@router.put("/{review}/answers/{question}")
async def answer(
    review: str, question: int, body: LateAnswer, services: TheServices, key: Key
) -> OwnAnswers:
    return write_answer(services.tables, review, key, question, body.text)


@router.post("/{review}/tables")
async def try_from_here(review: str, body: NewPractice, services: TheServices) -> Ticket:
    kept = services.store.load_review(review)
    game = kept.record.game
    room, key = services.tables.start_practice(body.name, kept.setup, game, body.turn, body.seat)
    return room.ticket(key)
