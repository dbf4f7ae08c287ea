"""The lab's process: apart from the server, polite, bounded, and gone when nobody is looking."""

import json
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from three_card_hanabi.server.lab_jobs import MOST_RUNNING, MOST_WAITING

pytestmark = pytest.mark.alone


@contextmanager
def reports(server, **body):
    with server.http.stream("POST", "/api/lab", json=body, timeout=120) as answer:
        yield answer.status_code, map(json.loads, answer.iter_lines())


def test_a_sample_comes_first_and_sharpens_and_is_then_remembered(server):
    rules = {"players": 2, "colours": 2, "copies": [1, 1], "clue_tokens": 1}
    with reports(server, rules=rules) as (_, lines):
        *early, last = lines
    first = next(report for report in early if report["bots"].get("simple"))
    assert (first["bounds"], last["state"]) == ({}, "done")
    assert first["bots"]["simple"]["stderr"] > last["bots"]["simple"]["stderr"]
    ceiling, best = last["bounds"]["open-hands"], max(bot["mean"] for bot in last["bots"].values())
    assert (ceiling["exact"], last["silence"]["at_most"]) == (True, ceiling["mean"] - best)
    with reports(server, rules=rules) as (_, lines):
        assert list(lines) == [last]


@pytest.mark.skipif(sys.platform == "win32", reason="it reads niceness")
def test_work_is_bounded_and_stops_when_its_reader_leaves(start_server):
    server = start_server()
    one = server.start_table(rules={"players": 2})
    one.add_bot()
    one.ask("GET", "/hint").raise_for_status()  # So that the bots' helper has started.
    children = psutil.Process(server.process.pid).children
    changes = [
        {"clue_tokens": tokens, "lives": lives} for tokens in range(13) for lives in (1, 2, 3)
    ]
    with ExitStack() as reading:
        streams = [reading.enter_context(reports(server, rules=rules)) for rules in changes]
        assert [status for status, _ in streams].index(429) == MOST_RUNNING + MOST_WAITING
        for _, lines in streams[:MOST_RUNNING]:
            next(report for report in lines if report["bots"])
        assert [child.nice() for child in children()].count(19) == MOST_RUNNING
        assert server.full_table()[0].move("discard a").status_code == 200
    for _ in range(100):
        time.sleep(0.1)
        if len(children()) == 1:
            return
    pytest.fail("the lab's processes outlived their readers")
