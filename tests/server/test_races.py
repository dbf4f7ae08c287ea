"""Two things at once have one clean outcome."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.servers import Teacher, play_out, refusal

TRIES = 15


def at_once(*acts):
    start = Barrier(len(acts))

    def run(act):
        start.wait()
        return act()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))


def one_wins(answers):
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    return won.raise_for_status().json(), refusal(lost)


def test_two_people_reach_for_the_last_seat(server):
    def race(one):
        one.invite("Two")
        seat = one.visitor.ask
        won, lost = one_wins(
            at_once(
                lambda: seat("POST", "/seats", name="A"), lambda: seat("POST", "/seats", name="B")
            )
        )
        assert lost == (409, "table-full")
        assert [it["name"] for it in one.view()["players"]] == ["One", "Two", won["name"]]

    for _ in range(TRIES):
        race(server.start_table())


def test_two_tabs_move_at_once(server):
    def race(one, two, _):
        won, lost = one_wins(at_once(lambda: one.move("play a", 0), lambda: one.move("play b", 0)))
        assert (lost, one.view()) == ((409, "stale-turn"), won)
        same = at_once(lambda: two.move("discard a", 1), lambda: two.move("discard a", 1))
        assert [answer.json()["turn"] for answer in same] == [2, 2]

    for _ in range(TRIES):
        race(*server.full_table())


def test_a_move_arrives_as_the_round_ends(server):
    teacher = Teacher(server)
    key, *_ = teacher.admit("One", "Two", "Three")

    def race(seat):
        move, end = at_once(
            lambda: seat.move("discard a", 0), lambda: teacher.ask("POST", "/rounds/end")
        )
        assert move.is_success or refusal(move) == (409, "game-over")
        record = seat.ask("GET", "/record").json()
        assert (record["moves"], record["stopped"]) == (["discard a"] * move.is_success, True)
        assert (end.json(), teacher.board()["tables"]["1"]["turn"]) == ({}, move.is_success)

    for _ in range(TRIES):
        teacher.ask("POST", "/rounds").raise_for_status()
        race(teacher.seat(key))


def test_a_client_that_stops_reading_holds_nobody_up(server):
    one, two, _ = seats = server.full_table(
        preset="classic", rules={"discard_at_full_tokens": True}
    )
    play_out(seats)
    talk = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/tables/{one.code}/live"))
    with socket.socket() as deaf, two.watch() as watching:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        talk.send_request(talk.connect())
        deaf.sendall(b"".join(talk.data_to_send()))
        while not talk.events_received():
            talk.receive_data(deaf.recv(4096))
        talk.send_text(json.dumps({"key": one.key}).encode())
        deaf.sendall(b"".join(talk.data_to_send()))

        sent = len(watching.text())
        while sent < 12 * 2**20:  # More than the buffers between us can hold.
            one.ask("PUT", "/answers/0", game=1, text=str(sent)).raise_for_status()
            text = watching.text()
            assert json.loads(text)["ending"]["answers"][0]["text"] == str(sent)
            sent += len(text)
