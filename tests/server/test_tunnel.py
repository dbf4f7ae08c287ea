"""`--share`. Cloudflare itself is never asked: see tests/cloudflared.py."""

import signal
import sys
from contextlib import closing
from queue import Queue

import httpx
import pytest
from websockets.sync.client import connect

from tests.servers import NO_TLS, Teacher
from tests.sharing import StandIn, has_ended, needs_a_shell, sharing
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.server import tunnel
from three_card_hanabi.server.limits.rate_limiter import WRONG_A_MINUTE
from three_card_hanabi.text import to_reader

pytestmark = needs_a_shell


def links(server, seat, teacher):
    answers = [
        seat.ask("GET", "/invitation"),
        seat.ask("POST", "/links"),
        teacher.ask("GET", "/invitation"),
        teacher.ask("GET", "/remote"),
        server.http.get("/api/variants/address"),
    ]
    return {("/".join(it.json()["link"].split("/")[:3]), it.json()["reach"]) for it in answers}


def test_every_link_follows_the_tunnel_which_ends_even_if_the_server_is_killed(tmp_path):
    stand_in = StandIn(tmp_path, wrapped=True)
    with sharing(stand_in) as server:
        first, seat, teacher = stand_in.latest["address"], server.start_table(), Teacher(server)
        assert f"through Cloudflare, for anyone who has this address: {first}\n" in server.said
        assert server.said.count("█") > 100
        assert links(server, seat, teacher) == {(first, "network")}

        stand_in.feel("offline")
        stand_in.process.kill()
        assert "failed to request quick Tunnel" in server.says("no new address yet")
        assert links(server, seat, teacher) == {(server.url, "no-tunnel")}
        stand_in.feel("")
        assert (second := "https://some-words-2.trycloudflare.com") in server.says("Cloudflare")
        assert links(server, seat, teacher) == {(second, "network")}

        door = f"127.0.0.1:{stand_in.latest['port']}"
        with connect(f"ws://{door}/api/tables/{seat.code}/live", proxy=None) as socket:
            socket.send("{}")
            assert seat.code in socket.recv(30)
        # A guesser cannot pass for many, and does not shut out the host, who shares loopback.
        with httpx.Client(base_url=f"http://{door}", trust_env=False, verify=NO_TLS) as guesser:
            for guess in range(WRONG_A_MINUTE + 1):
                forged = {"X-Forwarded-For": f"192.0.2.{guess}"}
                last = guesser.get(f"/api/codes/{guess:06}", headers=forged, timeout=30)
        assert (last.status_code, server.http.get("/api/codes/000999").status_code) == (429, 404)

        program = stand_in.process
        server.process.kill()
        assert has_ended(program)


def test_a_clean_stop_ends_the_tunnel_and_opens_no_other(tmp_path):
    stand_in = StandIn(tmp_path)
    with sharing(stand_in) as server:
        program = stand_in.process
        server.http.get("/api/health").raise_for_status()
        server.process.terminate()
        assert (server.process.wait(30), server.process.stdout.read()) == (0, "")
        assert has_ended(program)


def opening(stand_in):
    addresses, said = Queue(), Queue()
    made = tunnel.Tunnel(str(stand_in.program), "http://127.0.0.1:9", addresses.put, said.put)
    return closing(made), addresses, said


@pytest.mark.parametrize("mishap", ["forgotten", "keeper killed"])
def test_a_tunnel_that_runs_on_uselessly_is_replaced(tmp_path, mishap):
    made, addresses, _ = opening(stand_in := StandIn(tmp_path))
    with made as kept:
        kept.open()
        program = stand_in.process
        if mishap == "forgotten":
            program.send_signal(signal.SIGUSR1)
        elif sys.platform == "linux":
            program.parent().kill()
        else:
            pytest.skip("Only Linux ends a process with its parent")
        heard = [addresses.get(timeout=30) for _ in range(3)]
        assert heard[1:] == [None, "https://some-words-2.trycloudflare.com"]
        assert has_ended(program)


def test_a_network_that_blocks_the_tunnel_is_named(tmp_path):
    made, _, said = opening(StandIn(tmp_path, "blocked"))
    with made as kept:
        kept.open()
        assert "blocking port 7844" in to_reader(said.get(timeout=30))
        assert "has connected" in to_reader(said.get(timeout=30))


@pytest.mark.parametrize(("mood", "cause"), [("offline", 'tunnel": EOF'), ("silent", "no address")])
def test_no_address_is_an_error_that_gives_the_cause(tmp_path, monkeypatch, mood, cause):
    monkeypatch.setattr(tunnel, "SECONDS_FOR_ADDRESS", 0.5 if mood == "silent" else 30)
    made, addresses, _ = opening(StandIn(tmp_path, mood))
    with made as kept, pytest.raises(HanabiError, match=cause):
        kept.open()
    assert addresses.empty()


@pytest.mark.parametrize(
    ("system", "advice"),
    [("darwin", "brew install"), ("win32", "winget install"), ("linux", "pkg.cloudflare.com")],
)
def test_a_missing_program_says_how_to_install_it_here(monkeypatch, system, advice):
    monkeypatch.setattr(tunnel.shutil, "which", lambda name: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(HanabiError, match=advice):
        tunnel.find_program()
