"""The routes for looking back at a game."""

from typing import Any, NotRequired

from fastapi import Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from three_card_hanabi.engine import Record
from three_card_hanabi.formats.records import read_record
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.room.finished import FinishedGame
from three_card_hanabi.play.views.reviews import deal_view, keep_upload, review_view
from three_card_hanabi.play.views.shapes import DealView, OwnAnswers, ReviewKeys, ReviewView, Ticket
from three_card_hanabi.server.routes.common import (
    TAKES_FILE,
    Body,
    Key,
    TheServices,
    download,
    new_router,
)
from three_card_hanabi.text import reader_language

MOST_KEYS = 500

router = new_router("/api/reviews")


class NewPractice(Body):
    name: str
    turn: int
    seat: int


class LateAnswer(Body):
    text: str


class HeldKeys(Body):
    keys: list[str] = Field(max_length=MOST_KEYS)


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
async def look_back(review: str, services: TheServices, key: Key) -> ReviewView:
    return await review_view(services.slow_worker, FinishedGame(services.tables, review), key)


@router.post("/{review}/keys")
async def try_keys(body: HeldKeys, review: str, services: TheServices) -> ReviewKeys:
    return FinishedGame(services.tables, review).opened_by(body.keys)


@router.get("/{review}/deal")
async def deal(review: str, services: TheServices) -> DealView:
    return await deal_view(services.deal_worker, services.store.load_review(review))


@router.get("/{review}/record", response_model=RecordFile)
async def record(review: str, services: TheServices, key: Key) -> Response:
    return record_file(FinishedGame(services.tables, review).record(key), "hanabi.json")


@router.get("/{review}/answers")
async def answers(review: str, services: TheServices, key: Key) -> OwnAnswers:
    return FinishedGame(services.tables, review).own_answers(key)


@router.put("/{review}/answers/{question}")
async def answer(
    question: int, body: LateAnswer, review: str, services: TheServices, key: Key
) -> OwnAnswers:
    return FinishedGame(services.tables, review).write_answer(key, question, body.text)


@router.post("/{review}/withdraw")
async def withdraw(review: str, services: TheServices, key: Key) -> OwnAnswers:
    left = FinishedGame(services.tables, review).withdraw(key, reader_language.get())
    services.store.drop_old_copies()
    return left


@router.post("/{review}/tables")
async def try_from_here(review: str, body: NewPractice, services: TheServices) -> Ticket:
    kept = services.store.load_review(review)
    game = kept.record.game
    room, key = services.tables.start_practice(body.name, kept.variant, game, body.turn, body.seat)
    return room.ticket(key)
