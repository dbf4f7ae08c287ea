"""The lab's processes: apart from the server, polite, bounded, and gone when nobody is looking."""

import json
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest

from three_card_hanabi.server.workers.lab_jobs import LATER_NICENESS, MOST_JOBS
from three_card_hanabi.server.workers.size import Size

pytestmark = pytest.mark.alone

TINY = {"players": 2, "colours": 2, "copies": [1], "hand_size": 1}


@contextmanager
def reports(server, **body):
    with server.http.stream("POST", "/api/lab", json=body, timeout=200) as answer:
        yield answer.status_code, map(json.loads, answer.iter_lines())


def test_peoples_score_comes_first_and_work_goes_on_after_a_stop_and_a_restart(start_server):
    server = start_server()
    with reports(server, rules=TINY) as (_, lines):
        first = next(report for report in lines if report["people"])
    assert ("open-hands" in first["bounds"], first["bots"]["team"]) == (False, None)

    server.kill()
    server.start()
    with reports(server, rules=TINY) as (_, lines):
        resumed, *_, last = lines
    assert resumed["bots"]["partner"]["games"] >= first["bots"]["partner"]["games"]
    assert last["state"] == "done"
    assert all(last["bounds"][it]["exact"] for it in ("known-deck", "open-hands", "first-move"))
    with reports(server, rules=TINY) as (_, lines):
        assert list(lines) == [last]


@pytest.mark.skipif(sys.platform == "win32", reason="it reads niceness")
def test_work_is_bounded_and_stops_when_its_reader_leaves(start_server):
    server = start_server()
    children = psutil.Process(server.process.pid).children

    def running():
        return [child.nice() for child in children()].count(LATER_NICENESS)

    changes = [{"clue_tokens": n, "lives": lives} for n in range(13) for lives in (1, 2, 3)]
    with ExitStack() as reading:
        streams = [reading.enter_context(reports(server, rules=rules)) for rules in changes]
        assert [status for status, _ in streams].index(429) == MOST_JOBS
        for _ in range(2000):
            if running() >= Size.here().lab_jobs:
                break
            time.sleep(0.1)
        assert running() == Size.here().lab_jobs
        assert server.full_table()[0].move("discard a").status_code == 200
    for _ in range(100):
        time.sleep(0.1)
        if not running():
            return
    pytest.fail("the lab's processes outlived their readers")
