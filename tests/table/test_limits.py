"""Past each limit comes a refusal, from a server that has little memory to spare."""

import asyncio
import json
from contextlib import AsyncExitStack

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError

from tests.games import DECK
from tests.servers import refusal
from three_card_hanabi.formats.sheet import Sheet
from three_card_hanabi.table.house import House
from three_card_hanabi.table.pace import Pace
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.store import open_store
from three_card_hanabi.table.worker import Worker
from three_card_hanabi.web.live import MOST_AT_ONE_CODE
from three_card_hanabi.web.server import allow_many_sockets

JSON = {"Content-Type": "application/json"}
RECORD = json.dumps({"deck": DECK, "moves": ["clue 2 2"] * 50_000})
PAST_THE_LIMITS = {
    "body": ("tables", lambda: b" " * 70_000, "too-large", "64 KB"),
    "endless body": ("tables", lambda: (b" " * 2**20 for _ in range(300)), "too-large", "64 KB"),
    "file": ("reviews", lambda: b" " * 2**21, "too-large", "1,024 KB"),
    "nesting": ("tables", lambda: "[" * 30_000 + "]" * 30_000, "bad-request", "20 levels"),
    "nested file": ("reviews", lambda: "[" * 10**6, "bad-record", "20 levels"),
    "number": ("tables", lambda: "9" * 60_000, "bad-request", "digits"),
    "name": ("tables", lambda: json.dumps({"name": "n" * 60_000}), "long-name", "40"),
    "title": ("rules", lambda: json.dumps({"title": "n" * 60_000}), "bad-sheet", "280"),
    "rule": ("rules", lambda: '{"rules": {"copies": [999999999]}}', "bad-rules", "1 to 3"),
    "moves": ("reviews", lambda: RECORD, "illegal-move", "Move 2"),
    "sheet": ("sheets/read", lambda: "[*" * 400_000, "bad-sheet", "20,000"),
}


@pytest.mark.parametrize("case", PAST_THE_LIMITS)
def test_too_much_is_refused_by_name(capped_server, case):
    path, body, error, limit = PAST_THE_LIMITS[case]
    answer = capped_server.http.post(f"/api/{path}", content=body(), headers=JSON)
    assert (refusal(answer)[1], limit in answer.json()["message"]) == (error, True)


def test_a_long_message_closes_its_socket(capped_server):
    with capped_server.start_table().watch() as watching:
        watching.until()
        watching.socket.send("x" * 5000)
        with pytest.raises(ConnectionClosedError, match="message too big"):
            watching.text()


def test_visitors_past_the_limit_are_turned_away_and_cannot_crowd_out_a_player(capped_server):
    one = capped_server.start_table()
    url = f"ws://127.0.0.1:{capped_server.port}/api/tables/{one.code}/live"

    async def greet(keys):
        async with AsyncExitStack() as sockets:
            for key in keys:
                socket = await sockets.enter_async_context(connect(url, proxy=None))
                await socket.send(json.dumps({"key": key}))
                yield json.loads(await socket.recv()).get("error")

    async def errors():
        return [error async for error in greet([None] * (MOST_AT_ONE_CODE + 1) + [one.key])]

    allow_many_sockets()
    assert asyncio.run(errors())[-3:] == [None, "too-many-sockets", None]


@pytest.mark.parametrize(("limit", "most"), [("MOST_CODES", 3), ("MOST_BYTES", 100_000)])
def test_a_full_server_starts_nothing_new_and_its_games_go_on(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(f"three_card_hanabi.table.store.{limit}", most)
    with open_store(tmp_path) as store:
        house = House(store, Sheet(), Pace())
        code, key = house.start_table("One", Sheet())
        with pytest.raises(Refusal, match="holds all that it can"):
            [house.start_table("More", Sheet()) for _ in range(500)]
        for name in ("Two", "Three"):
            house.room(code).join(name)
        house.room(code).move(key, 0, "discard a")
        assert store.load(code).game.turn == 1


def test_a_worker_refuses_more_jobs_than_may_wait():
    async def three_jobs():
        worker = Worker(patience=60, most_waiting=2, niceness=0)
        jobs = (worker.ask("words.grammar:sentence", "done") for _ in range(3))
        answers = await asyncio.gather(*jobs, return_exceptions=True)
        await worker.close()
        return [getattr(answer, "kind", answer) for answer in answers]

    assert asyncio.run(three_jobs()) == ["Done", "Done", "busy"]
