"""The log says what was refused and what failed, briefly, and tells no secret."""

import asyncio
import logging

import httpx
import pytest

from tests.server.test_keeping import started
from three_card_hanabi.server.app import make_app
from three_card_hanabi.server.log import MOST_OF_A_KIND, SparingLog
from three_card_hanabi.server.storage.store import open_store


@pytest.fixture
def sparing():
    logging.getLogger().addHandler(handler := SparingLog())
    yield handler
    logging.getLogger().removeHandler(handler)


def test_a_server_logs_a_refusal_once_and_then_counts_it(start_server, capfd):
    server = start_server(tick=0.005)
    one, log = server.start_table(), ""
    for _ in range(30):
        one.ask("PUT", "/answers/0", game=1, text="Private " * 10_000)
    one.move("discard a")  # It has not been dealt, which is no concern of the host's.
    for _ in range(5000):
        one.ask("PUT", "/answers/0", game=1, text="Private " * 10_000)
        if " more of: " in (log := log + capfd.readouterr().err):
            break
    lines = log.splitlines()
    assert 2 <= len(lines) < 20
    assert all(
        line.endswith("Refused PUT /api/tables/*/answers/* from 127.0.0.1: too-large")
        for line in lines
    )


def test_a_flood_of_different_lines_is_cut_short_and_hides_no_other_kind(sparing, capsys):
    log = logging.getLogger(__name__)
    for number in range(1000):
        log.warning("Refused %s", number)
    log.error("The disk is full")
    sparing.sum_up()
    lines = [line[20:] for line in capsys.readouterr().err.splitlines()]
    assert lines[MOST_OF_A_KIND:] == ["The disk is full", "980 other lines were left out"]


def test_a_failure_is_logged_with_its_route_and_place_but_not_what_it_quotes(
    sparing, tmp_path, monkeypatch, capsys
):
    review, key = "Unguessable0123456789", "k" * 32

    def quoting(*_):
        raise RuntimeError(key) from KeyError(key)

    with open_store(tmp_path) as store:
        monkeypatch.setattr(store, "load_review", quoting)
        transport = httpx.ASGITransport(make_app(started(store)))
        asking = httpx.AsyncClient(transport=transport).get(
            f"http://localhost/api/reviews/{review}"
        )
        with pytest.raises(RuntimeError) as raised:
            asyncio.run(asking)
    logging.getLogger("uvicorn.error").error(
        "Exception in ASGI application\n", exc_info=raised.value
    )
    log = capsys.readouterr().err
    for said in (
        "Failed to answer GET /api/reviews/*",
        "RuntimeError",
        "in quoting",
        "by KeyError",
    ):
        assert said in log
    assert (key in log, review in log) == (False, False)
