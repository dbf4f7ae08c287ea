"""A bot at a real table, from another process or thread."""

import re
import secrets
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import Future
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.games import DECK
from tests.servers import HANABI, Seat, refusal
from three_card_hanabi import Choice, HanabiError
from three_card_hanabi.bots.checking import Teammate
from three_card_hanabi.client import sitting
from three_card_hanabi.client.links import TableLink
from three_card_hanabi.client.routes import Routes, Unanswered
from three_card_hanabi.engine import Play
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant

TWO = {"players": 2, "colours": 2}  # A game of discards is six moves long.


class Discarder:
    def choose(self, view):
        return Choice("discard a")


class Guest:
    """What `hanabi sit` does, in a thread."""

    def __init__(self, host, bot=Discarder, games=1, routes=Routes, key=None):
        self.said, self.warned, self._ended = [], [], Future()
        self.seat = Seat(host.server, host.code, key or secrets.token_hex(16))
        routes = routes(TableLink(host.server.url, host.code), self.seat.key)
        make_bot = partial(Teammate, bot)
        self.sitting = sitting.Sitting(routes, make_bot, 0, self.said.append, self.warned.append)
        self.sitting.check_table()
        self.sitting.join(f"mine:{bot.__name__}", "")
        threading.Thread(target=self._play, args=[games], daemon=True).start()

    def _play(self, games):
        try:
            self._ended.set_result(self.sitting.play(games))
        except HanabiError as error:
            self._ended.set_exception(error)

    def finish(self):
        self._ended.result(timeout=30)


def until(seat, wanted):
    for _ in range(3000):
        if wanted(view := seat.view()):
            return view
        time.sleep(0.01)
    raise AssertionError(view)


def play_beside_bots(host):
    while not (view := until(host, lambda it: it["over"] or it["legal_moves"]))["over"]:
        host.move("discard a", view["turn"]).raise_for_status()
    return view


def how_shown(player):
    return {key: player[key] for key in ("bot", "person", "remote", "stand_in")}


@pytest.fixture(autouse=True)
def _quickly(monkeypatch):
    monkeypatch.setattr(sitting, "LATEST_LOOK", 0.04)
    monkeypatch.setattr(sitting, "SECONDS_BETWEEN_TRIES", 0.04)


def test_it_shows_as_a_bot_and_stays_for_a_rematch_and_through_a_restart(start_server):
    class Counted(Discarder):
        made = 0

        def __init__(self):
            Counted.made += 1

    server = start_server()
    host = server.start_table(rules=TWO)
    guest = Guest(host, Counted, games=2)
    play_beside_bots(host)
    again = host.ask("POST", "/rematch", game=1).json()
    assert (again["game"], again["seat"]) == (2, 2)
    until(host, lambda view: view["legal_moves"])
    server.kill()
    while not guest.warned:
        time.sleep(0.01)
    server.start()
    ended = play_beside_bots(host)
    guest.finish()
    shown = {"bot": "mine:Counted", "person": False, "remote": True, "stand_in": False}
    assert how_shown(ended["players"][0]) == shown
    assert guest.said[0] == f"Comet, played by mine:Counted, has seat 2 at table {host.code}."
    assert guest.said[-1] == "Game 2 is over: 0 of 6."
    assert guest.warned[-1] == "The server is back."
    assert Counted.made == 2


def test_a_lost_answer_takes_one_seat_and_makes_one_move(server):
    class Lossy(Routes):
        lost = False

        def ask(self, method, *path, **body):
            answer = super().ask(method, *path, **body)
            if method == "POST":
                self.lost = not self.lost
                if self.lost:
                    raise Unanswered("cannot reach it.")
            return answer

    class Watched(Discarder):
        def choose(self, view):
            asked.append(view.turn)
            return super().choose(view)

    host, asked = server.start_table(rules=TWO), []
    guest = Guest(host, Watched, routes=Lossy)
    ended = play_beside_bots(host)
    guest.finish()
    assert asked == list(range(1, ended["turn"], 2))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda: 1 / 0, r"ZeroDivisionError: division by zero \(test_sit.py, line \d+\)"),
        (lambda: Choice("clue 1 blue"), '"clue 1 blue" is illegal: seat 1 holds no blue card'),
        (lambda: sys.exit(0), r"it called exit\(0\) \(test_sit.py"),
        (lambda: Choice("fold"), '"fold"'),
        (lambda: "play a", "should return Choice"),
        (lambda: Choice(Play("a")), "TypeError"),
    ],
)
def test_a_fault_is_reported_with_the_position_and_costs_the_bot_one_move(server, fault, cause):
    class Faulty(Discarder):
        def choose(self, view):
            return fault() if view.turn == 1 else super().choose(view)

    deck = ["R1", "B1", "B2", "R2", *(it for it in DECK if it[0] == "G" or it[1] > "2")]
    host = server.start_table(rules={"players": 2}, deck=deck)
    guest = Guest(host, Faulty)
    host.move("discard b")
    until(host, lambda view: view["turn"] == 2 and not view["players"][1]["stand_in"])
    ended = play_beside_bots(host)
    guest.finish()
    (report,) = guest.warned
    assert re.match(f"In game 1, the bot in seat 2 failed: move 2: .*{cause}", report)
    assert "\nSeat 1    R1 G1\nSeat 2 >  ?? ??\n" in report
    assert [bool(turn["why"]) for turn in ended["history"][1:6:2]] == [True, False, False]


def test_the_server_stands_in_for_a_slow_bot_which_then_takes_its_seat_back(start_server):
    class Slow(Discarder):
        def choose(self, view):
            thought.wait(30)
            return Choice("play b") if view.turn == 1 else super().choose(view)

    host, thought = start_server(remote_timeout=1).start_table(rules=TWO), threading.Event()
    guest = Guest(host, Slow)
    host.move("discard a")
    stood_in = until(host, lambda view: view["turn"] == 2)["players"][1]
    thought.set()
    until(host, lambda view: not view["players"][1]["stand_in"])
    play_beside_bots(host)
    guest.finish()
    shown = {"bot": "partner", "person": False, "remote": True, "stand_in": True}
    assert how_shown(stood_in) == shown
    assert guest.warned[0] == "The server had no move in time, so partner stood in."


def test_a_second_program_with_the_key_replaces_the_first_even_as_it_thinks(server):
    class Old:
        def choose(self, view):
            thinking.set()
            replaced.wait(30)
            return Choice("play b")

    class New(Discarder):
        def choose(self, view):
            left.wait(30)
            return super().choose(view)

    thinking, replaced, left = (threading.Event() for _ in range(3))
    host = server.start_table(rules=TWO)
    old = Guest(host, Old)
    host.move("discard a")
    thinking.wait(30)
    new = Guest(host, New, key=old.seat.key)
    replaced.set()
    with pytest.raises(HanabiError, match="has replaced this one"):
        old.finish()
    old.sitting.leave()
    left.set()
    ended = play_beside_bots(host)
    new.finish()
    assert {turn["move"] for turn in ended["history"]} == {"discard a"}
    assert (old.said[1:], old.warned, new.warned) == ([], [], [])


def test_people_get_hints_beside_it_and_it_gets_none(server):
    host = server.start_table(rules=TWO)
    ticket = host.visitor.ask("POST", "/seats", remote_bot="mine:Bot").json()
    bot = Seat(server, host.code, ticket["key"])
    assert host.view()["hints"]
    host.move("discard a")
    assert refusal(bot.ask("GET", "/hint")) == (403, "no-hints")


def test_nobody_is_hurried_for_its_sake_and_nobody_waits_for_it_to_agree():
    table = Table("123456", Variant()).with_person("One", "one").with_remote_bot("a:B", "", "bot")
    assert table.filled_with_bots().awaited == []
    table = table.with_person("Three", "three")
    assert table.after_move(1, 0, "discard a").awaited == []
    asked = table.stopped().with_rematch_wanted(1)
    assert [player.name for player in asked.awaited] == ["Three"]
    assert asked.with_rematch_wanted(3).game_number == 2


def test_a_table_of_bots_plays_one_game_and_deals_no_more(server):
    host = server.start_table(rules={"colours": 2})
    first = Guest(host)
    host.ask("DELETE", "/seats/1")
    guests = [first, Guest(host), Guest(host)]
    for guest in guests:
        guest.finish()
        guest.sitting.leave()
    assert [host.visitor.view()[key] for key in ("game", "over")] == [1, True]


def test_before_the_deal_it_can_leave_or_be_removed(server):
    host = server.start_table()
    Guest(host).sitting.leave()
    removed = Guest(host)
    assert len(host.view()["players"]) == 2
    host.ask("DELETE", "/seats/2").raise_for_status()
    with pytest.raises(HanabiError, match="removed the bot"):
        removed.finish()


def test_what_cannot_be_sat_at_is_refused_and_takes_no_seat(server, hanabi):
    host, (full, *_) = server.start_table(), server.full_table()
    link = f"{server.url}/t/{host.code}"
    for arguments, cause in [
        ([f"{server.url}/t/{full.code}"], "every seat at that table is taken"),
        ([f"{server.url}/t/888888"], "888888"),
        ([f"{server.url}/elsewhere/t/{host.code}"], "Not Found"),
        ([link, "--bot=open-hands"], "looks at its own cards"),
        ([link, "--bot=missing:Bot"], "No module named"),
        ([link, "--bot=simple", f"--key={host.key}"], "a person’s seat"),
        ([link, "--bot=simple", f"--key={'0' * 32}"], "that key has no seat"),
        ([link, f"--key={host.key}"], "--key needs --bot"),
    ]:
        done = hanabi("sit", *arguments)
        assert (done.returncode, done.stdout) == (2, "")
        assert cause in done.stderr
    assert [player["name"] for player in host.view()["players"]] == ["One"]


@pytest.mark.parametrize(
    ("status", "headers", "cause"),
    [
        (200, {}, "is not Three-card Hanabi"),
        (502, {}, "HTTP 502"),
        (301, {"Location": "/new/api/tables/123456"}, "it has moved to /new."),
    ],
)
def test_another_programs_answer_is_not_taken_for_the_servers(status, headers, cause):
    class Other(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(b"<html>")

    with HTTPServer(("127.0.0.1", 0), Other) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        routes = Routes(TableLink(f"http://127.0.0.1:{other.server_port}", "123456"), "key")
        with pytest.raises(Unanswered, match=cause):
            routes.ask("GET")


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_ctrl_c_hands_the_seat_over_and_the_key_brings_it_back_as_another_bot(server):
    host = server.start_table(rules=TWO)
    command = [*HANABI, "sit", f"{server.url}/t/{host.code}", "--bot=Random", "--name=Mine"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline().startswith("Mine, played by random, has seat 2")
            assert "To come back" in process.stdout.readline()
            *again, key = process.stdout.readline().split()
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    assert again == ["hanabi", "sit", f"{server.url}/t/{host.code}", "--bot", "random", "--key"]
    assert host.view()["players"][1]["stand_in"]
    guest = Guest(host, key=key)
    back = until(host, lambda view: not view["players"][1]["stand_in"])["players"][1]
    play_beside_bots(host)
    guest.finish()
    assert (back["name"], back["bot"], guest.warned) == ("Mine", "mine:Discarder", [])
