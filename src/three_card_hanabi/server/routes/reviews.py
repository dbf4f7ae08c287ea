"""The routes for looking back at a game."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from three_card_hanabi.engine import Record
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.codes import new_key
from three_card_hanabi.play.names import mended_name
from three_card_hanabi.play.reviews import own_answers, review_view, write_answer
from three_card_hanabi.play.views import Json
from three_card_hanabi.server.routes.common import Body, Key, TheTables, download, seated
from three_card_hanabi.words.game import SEAT

router = APIRouter(prefix="/api/reviews")


class Practice(Body):
    name: str
    turn: int
    seat: int


class Answer(Body):
    text: str


@router.post("")
async def upload(request: Request, house: TheTables) -> Json:
    """The body is the record's file, as it is."""
    record: Record = await house.file_reader.ask(
        "formats.records:read_record", as_text(await request.body())
    )
    names = tuple(
        mended_name(name, if_blank=SEAT.format(seat=seat))
        for seat, name in enumerate(record.players, start=1)
    )
    house.store.keep_upload(review := new_key(), replace(record, players=names))
    return {"review": review}


@router.get("/{review}")
async def look_back(review: str, house: TheTables) -> Json:
    return await review_view(house, review)


@router.get("/{review}/record")
async def record(review: str, house: TheTables) -> Response:
    text = house.store.load_review(review).record.to_json()
    return download(text.encode(), "hanabi.json", "application/json")


@router.get("/{review}/answers")
async def answers(review: str, house: TheTables, key: Key) -> Json:
    return own_answers(house, review, key)


@router.put("/{review}/answers/{question}")
async def answer(review: str, question: int, body: Answer, house: TheTables, key: Key) -> Json:
    write_answer(house, review, key, question, body.text)
    return own_answers(house, review, key)


@router.post("/{review}/tables")
async def try_from_here(review: str, body: Practice, house: TheTables) -> Json:
    kept = house.store.load_review(review)
    code, key = house.start_practice(body.name, kept.sheet, kept.record.game, body.turn, body.seat)
    return seated(house.room(code), key)
