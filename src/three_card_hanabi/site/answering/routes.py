"""The routes that the site answers. docs/routes.md describes them, and a test compares each with
the server's. Only our own page calls these, so their bodies need no schema.
"""

import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import unquote

from three_card_hanabi.engine import Record
from three_card_hanabi.formats import jobs
from three_card_hanabi.formats.records import read_record
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.ports import KeptGame, SlowWork
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.finished import FinishedGame
from three_card_hanabi.play.room.room import Room
from three_card_hanabi.play.room.tables import Tables
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.play.variants.tried_rules import tried_rules
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.play.views import aids, reviews
from three_card_hanabi.site.answering import history
from three_card_hanabi.text import Language


@dataclass
class Request:
    tables: Tables
    content: bytes
    key: str
    language: Language

    @cached_property
    def body(self) -> Any:
        return json.loads(self.content)

    @property
    def variant(self) -> Variant:
        return Variant().changed_by(self.body)

    @property
    def work(self) -> SlowWork:
        return self.tables.bot_work

    def room(self, code: str) -> Room:
        return self.tables.room(code)

    def kept(self, review: str) -> KeptGame:
        return self.tables.storage.load_review(review)

    def finished(self, review: str) -> FinishedGame:
        return FinishedGame(self.tables, review)


class File(NamedTuple):
    content: bytes
    media_type: str
    name: str


Route = Callable[..., Awaitable[object]]
ROUTES: dict[str, Route] = {}


async def route(method: str, path: str, request: Request) -> object:
    for pattern, answer in ROUTES.items():
        if found := re.fullmatch(re.sub(r"{\w+}", "([^/]*)", pattern), f"{method} {path}"):
            return await answer(request, *map(unquote, found.groups()))
    raise Refusal("needs-server")


def _at(pattern: str) -> Callable[[Route], Route]:
    return lambda answer: ROUTES.setdefault(pattern, answer)


def _ticket(started: tuple[Room, str]) -> object:
    room, key = started
    return room.ticket(key)


def _record_file(record: Record, name: str) -> File:
    return File(record.to_json().encode(), "application/json", name)


@_at("POST /tables")
async def start_table(request: Request) -> object:
    body = request.body
    teammates = {new_key(): name for name in body.get("teammates", [])}
    room, key = request.tables.start_table(
        body["name"], request.variant, body.get("deck"), teammates
    )
    others = {"teammates": [*map(room.ticket, teammates)]} if teammates else {}
    return {**room.ticket(key), **others}


@_at("POST /lessons")
async def start_lesson(request: Request) -> object:
    return _ticket(request.tables.start_lesson(request.body["name"]))


@_at("POST /daily")
async def start_daily(request: Request) -> object:
    return _ticket(request.tables.start_daily(request.body["name"], request.body["day"]))


@_at("POST /challenges")
async def start_challenge(request: Request) -> object:
    name, deal, seat = request.body["name"], request.body["deal"], request.body["seat"]
    return _ticket(request.tables.start_challenge(name, request.variant, deal, seat))


@_at("POST /shows")
async def start_show(request: Request) -> object:
    return {"code": request.tables.start_show(request.body["bot"], request.variant).table.code}


@_at("GET /tables/{code}")
async def look(request: Request, code: str) -> object:
    room = request.room(code)
    view = room.view(request.key, request.language)
    if not room.watched:  # Or the front page's glance at an old game would set its bots loading.
        request.tables.forget([room.table.code])
    return view


@_at("POST /tables/{code}/seats")
async def add_bot(request: Request, code: str) -> object:
    if "bot" not in request.body:
        raise Refusal("needs-server")
    return {"seat": request.room(code).add_bot(request.key, request.body["bot"])}


@_at("POST /tables/{code}/moves")
async def move(request: Request, code: str) -> object:
    body = request.body
    request.room(code).move(request.key, body["turn"], body["move"], body.get("game"))
    return await look(request, code)


@_at("GET /tables/{code}/hint")
async def hint(request: Request, code: str) -> object:
    return await request.room(code).hint(request.key)


@_at("GET /tables/{code}/deductions")
async def deductions(request: Request, code: str) -> object:
    room = request.room(code)
    return await aids.deductions(request.work, room.table, room.seat_of(request.key))


@_at("PUT /tables/{code}/answers/{question}")
async def answer(request: Request, code: str, question: str) -> object:
    body = request.body
    request.room(code).answer(request.key, body["game"], int(question), body["text"])
    return await look(request, code)


@_at("POST /tables/{code}/rematch")
async def want_rematch(request: Request, code: str) -> object:
    request.room(code).want_rematch(request.key, request.body["game"])
    return await look(request, code)


@_at("GET /tables/{code}/record")
async def record(request: Request, code: str) -> object:
    room = request.room(code)
    name = f"hanabi-{room.table.code}-{room.table.game_number}.json"
    return _record_file(room.record(request.key), name)


@_at("POST /reviews")
async def upload(request: Request) -> object:
    record = await request.work.run(read_record, as_text(request.content))
    return {"review": reviews.keep_upload(request.tables.storage, record)}


@_at("GET /reviews/{review}")
async def look_back(request: Request, review: str) -> object:
    return await reviews.review_view(request.work, request.finished(review), request.key)


@_at("POST /reviews/{review}/keys")
async def try_keys(request: Request, review: str) -> object:
    return request.finished(review).opened_by(request.body["keys"])


@_at("GET /reviews/{review}/deal")
async def deal(request: Request, review: str) -> object:
    return await reviews.deal_view(request.work, request.kept(review))


@_at("GET /reviews/{review}/record")
async def reviewed_record(request: Request, review: str) -> object:
    return _record_file(request.finished(review).record(request.key), "hanabi.json")


@_at("GET /reviews/{review}/answers")
async def answers(request: Request, review: str) -> object:
    return request.finished(review).own_answers(request.key)


@_at("PUT /reviews/{review}/answers/{question}")
async def answer_late(request: Request, review: str, question: str) -> object:
    text = request.body["text"]
    return request.finished(review).write_answer(request.key, int(question), text)


@_at("POST /reviews/{review}/withdraw")
async def withdraw(request: Request, review: str) -> object:
    return request.finished(review).withdraw(request.key, request.language)


@_at("POST /reviews/{review}/tables")
async def try_from_here(request: Request, review: str) -> object:
    kept, body = request.kept(review), request.body
    start = request.tables.start_practice
    return _ticket(start(body["name"], kept.variant, kept.record.game, body["turn"], body["seat"]))


@_at("POST /history/save")
async def save_history(request: Request) -> object:
    file = await request.work.run(history.save, request.tables.storage, request.body)
    return File(file, "application/json", "hanabi-games.json")


@_at("POST /history/restore")
async def restore_history(request: Request) -> object:
    return await request.work.run(history.restore, request.tables.storage, request.content)


@_at("POST /rules")
async def try_rules(request: Request) -> object:
    return tried_rules(request.variant)


@_at("POST /printout")
async def printout(request: Request) -> object:
    paper, language = request.body["paper"], request.language.tag
    pdf = await request.work.run(jobs.printout, request.variant, paper, language)
    return File(pdf, "application/pdf", "three-card-hanabi.pdf")


@_at("POST /sheets/draft")
async def draft_from_a_sheet(request: Request) -> object:
    return await request.work.run(jobs.draft_sheet, request.content)


@_at("POST /sheets/write")
async def write_a_sheet(request: Request) -> object:
    from three_card_hanabi.formats.sheet.writing import write_sheet  # Dealing need not wait for it.

    return File(write_sheet(request.variant), "text/markdown", "three-card-hanabi.md")
