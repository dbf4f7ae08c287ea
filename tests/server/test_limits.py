"""Past each limit comes a refusal, from a server that has little memory to spare."""

import asyncio
import json
import socket
from contextlib import aclosing

import httpx
import pytest
from websockets.exceptions import ConnectionClosedError

from tests.games import DECK
from tests.servers import Seat, Teacher, refusal
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.app import make_app
from three_card_hanabi.server.services import Services
from three_card_hanabi.server.storage.store import open_store
from three_card_hanabi.server.workers.process import WorkerProcess
from three_card_hanabi.server.workers.worker import Worker

JSON = {"Content-Type": "application/json"}
ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n"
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
    "sheet": ("sheets/draft", lambda: "[*" * 400_000, "bad-sheet", "20,000"),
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


@pytest.fixture
def app(tmp_path):
    """In this process, so that a test can lower a limit."""
    with open_store(tmp_path) as store:
        yield make_app(Services(store, Variant(), Pace()))


def test_a_body_that_stalls_is_refused(app, monkeypatch):
    monkeypatch.setattr("three_card_hanabi.server.limits.guard.SECONDS_TO_SEND", 0.01)

    async def stalling():
        yield b"{"
        await asyncio.Event().wait()

    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
    answer = asyncio.run(client.post("/api/tables", content=stalling(), headers=JSON))
    assert refusal(answer) == (408, "too-slow")


def test_a_worker_refuses_more_jobs_than_may_wait():
    async def three_jobs():
        worker = Worker(WorkerProcess(niceness=0), timeout=60, most_waiting=2)
        jobs = (worker.run(str.capitalize, "done") for _ in range(3))
        answers = await asyncio.gather(*jobs, return_exceptions=True)
        await worker.close()
        return [getattr(answer, "kind", answer) for answer in answers]

    assert asyncio.run(three_jobs()) == ["Done", "Done", "busy"]


@pytest.mark.parametrize(
    ("path", "error"), [("reviews", "bad-record"), ("sheets/draft", "bad-sheet")]
)
def test_a_file_never_queues_with_bots_or_reviews(app, path, error):
    async def upload():
        services = app.state.services
        await services.bot_worker.close()
        await services.slow_worker.close()
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
        async with aclosing(services):
            return await client.post(f"/api/{path}", content="[]")

    assert refusal(asyncio.run(upload())) == (400, error)


@pytest.mark.parametrize(
    "start",
    [b"GET /", b"GET / HTTP/1.1\r\nX: ", b"POST /api/rules HTTP/1.1\r\n" + CHUNKED + b"0\r\nX: "],
    ids=["address", "header", "trailer"],
)
def test_headers_that_never_end_close_their_connection(capped_server, start):
    with socket.create_connection(("127.0.0.1", capped_server.port), timeout=20) as line:
        line.sendall(start)
        with pytest.raises(ConnectionError):
            [line.sendall(b"x" * 2**16) for _ in range(1000)]


@pytest.mark.parametrize("at_a_time", [10**6, 5000])
@pytest.mark.parametrize(("size", "status"), [(65_536, b"200"), (65_537, b"400"), (70_000, b"400")])
def test_the_limit_on_headers_is_exact_however_they_arrive(server, size, status, at_a_time):
    start = b"GET /api/health HTTP/1.1\r\nHost: localhost\r\nX: "
    request = start.ljust(size - 4, b"x") + b"\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
        for first in range(0, size, at_a_time):
            line.sendall(request[first : first + at_a_time])
            server.http.get("/api/health")  # By its answer, that piece has been read.
        assert line.recv(12) == b"HTTP/1.1 " + status


def test_expired_tables_that_browsers_remember_shut_nobody_out(start_server):
    server = start_server()
    theirs = server.http.post("/api/tables", json={"name": "Far"}, headers=ELSEWHERE).json()
    teacher = Teacher(server)
    keys = teacher.admit("Ada", "Bea", "Cy")
    teacher.ask("POST", "/rounds").raise_for_status()
    remembered = [Seat(server, f"{n:06}", "k" * 32).ask("GET").status_code for n in range(90)]
    assert remembered == [404] * 60 + [429] * 30

    # A key that is made up learns nothing more, while a code that is typed still works.
    assert refusal(Seat(server, theirs["code"], "k" * 32).ask("GET")) == (429, "too-many-guesses")
    assert Seat(server, theirs["code"], None).invite("Near").view()["seat"] == 2
    assert Seat(server, teacher.seat(keys[0]).code, teacher.key).ask("GET").is_success


def test_one_dead_link_opened_by_a_whole_school_is_one_wrong_code(start_server):
    server = start_server()
    assert {server.http.get("/api/codes/000000").status_code for _ in range(70)} == {404}


def test_an_offer_of_http_2_is_passed_over_and_the_body_is_kept(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AA"}
    for _ in range(2):
        answer = server.http.post("/api/rules", json={"rules": {"lives": 2}}, headers=offer)
        assert answer.json()["rules"]["lives"] == 2
