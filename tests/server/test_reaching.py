"""Where a server listens, what it calls itself, and whom it takes a request to be from."""

import asyncio
import os

import httpx
import pytest
from typer.testing import CliRunner
from websockets import InvalidStatus
from websockets.sync.client import connect

from tests.servers import Server
from three_card_hanabi.cli import app
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server import serving
from three_card_hanabi.server.addresses import read_public_url
from three_card_hanabi.server.services import Services
from three_card_hanabi.server.storage.store import open_store

PUBLIC, STRANGER = "https://hanabi.example.org", "8.8.4.4"  # Only ever a value in a scope.


@pytest.fixture
def served(monkeypatch):
    """What the command would start a server with."""

    def run(*arguments, **environment):
        calls = []
        monkeypatch.setattr(serving, "serve", lambda *first, **rest: calls.append((first, rest)))
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        CliRunner().invoke(app, ["serve", *arguments], catch_exceptions=False)
        (ports, data, variant), options = calls[0]
        return {"port": ports[0], "data": str(data), "lives": variant.rules.lives} | options

    return run


def test_every_option_can_come_from_the_environment(served):
    given = {"DATA": "kept", "LAN": "1", "HOST": "::", "PUBLIC_URL": f"{PUBLIC}/", "PROXIES": "2"}
    given |= {"NO_BROWSER": "true", "RULE": "lives=1 clue_tokens=2", "PASSWORD": "open sesame"}
    assert served(PORT="81", **{f"HANABI_{name}": value for name, value in given.items()}) == {
        "port": 81, "data": "kept", "lives": 1, "lan": True, "share": False, "host": "::",
        "public_url": PUBLIC, "proxies": 2, "password": "open sesame", "browser": False,
    }  # fmt: skip
    assert "HANABI_PASSWORD" not in os.environ  # The workers and the tunnel would inherit it.


def test_the_command_line_comes_first_then_our_own_name_and_empty_is_unset(served):
    assert served(PORT="81", HANABI_PORT="82")["port"] == 82
    assert served("--port=83")["port"] == 83
    empty = served(HANABI_PORT="", HANABI_PUBLIC_URL="", HANABI_PASSWORD="")
    assert (empty["port"], empty["public_url"], empty["password"]) == (81, None, None)


def test_there_is_only_one_public_address(served):
    with pytest.raises(HanabiError, match="not both"):
        served("--share", HANABI_PUBLIC_URL=PUBLIC)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Hanabi.Example.org:443/ ", PUBLIC),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(typed, origin):
    assert read_public_url(typed) == origin


@pytest.mark.parametrize(
    "typed",
    ["example.org", "ftp://x.org", "https://", "https://a b", "https://x:y", "https://[", "",
     "https://me:secret@x.org", "https://x..org", "https://x.org/hanabi", "https://x.org?a=1"],
)  # fmt: skip
def test_a_bad_public_address_is_refused(typed):
    with pytest.raises(HanabiError, match="--public-url"):
        read_public_url(typed)


def test_a_host_that_is_not_this_machine_is_refused():
    with pytest.raises(HanabiError, match="not an address of this computer"):
        serving._listen("192.0.2.1", range(1))


@pytest.mark.parametrize(
    ("public_url", "proxies", "peer", "forwarded", "client"),
    [
        (None, None, "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        (PUBLIC, None, "127.0.0.1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (PUBLIC, None, "127.0.0.1", "192.0.2.66, 127.0.0.1", "127.0.0.1"),
        (PUBLIC, None, "10.0.0.8", "192.0.2.66", "10.0.0.8"),
        (PUBLIC, 0, "127.0.0.1", "192.0.2.66", "127.0.0.1"),
        (None, 1, "172.18.0.3", "192.0.2.66, 192.0.2.1:4711", "192.0.2.1"),
        (None, 1, "::ffff:172.18.0.3", "[2001:db8::1]:4711", "2001:db8::1"),
        (None, 2, "172.18.0.3", "192.0.2.66, 192.0.2.1, 198.51.100.5", "192.0.2.1"),
        (None, 2, "172.18.0.3", "192.0.2.66", "172.18.0.3"),
        (None, 1, "172.18.0.3", "nonsense", "172.18.0.3"),
        (None, 1, STRANGER, "192.0.2.66", STRANGER),
    ],
)
def test_only_what_a_proxy_wrote_is_believed(
    tmp_path, monkeypatch, public_url, proxies, peer, forwarded, client
):
    seen = []

    async def note(scope, receive, send):
        seen.append(scope["client"][0])

    monkeypatch.setattr(serving, "make_app", lambda services: note)
    scope = {"type": "http", "client": (peer, 1), "server": ("10.0.0.7", 8710)}
    with open_store(tmp_path) as store:
        services = Services(store, Variant(), Pace(), public_url=public_url)
        config = serving.Server(services, proxies).config
        config.load()
        headers = [(b"x-forwarded-for", forwarded.encode())]
        asyncio.run(config.loaded_app(scope | {"headers": headers}, None, None))
    assert seen == [client]


def test_a_container_never_offers_its_own_address(tmp_path):
    async def invitation(services):
        game = serving.make_app(services)

        async def mapped(scope, receive, send):
            await game(scope | {"server": ("172.17.0.2", 8710)}, receive, send)

        async with httpx.AsyncClient(transport=httpx.ASGITransport(mapped)) as client:
            return (await client.get("http://localhost:80/api/variants/address")).json()

    with open_store(tmp_path) as store:
        shared = asyncio.run(invitation(Services(store, Variant(), Pace(), lan=True)))
    assert (shared["link"], shared["reach"]) == ("http://localhost/v", "forwarded")


def test_a_socket_from_the_public_address_is_let_in_though_the_proxy_changed_the_host(tmp_path):
    server = Server(tmp_path, public_url=PUBLIC)
    try:
        seat = server.start_table()
        url = f"ws://127.0.0.1:{server.port}/api/tables/{seat.code}/live"
        with connect(url, origin=PUBLIC, proxy=None) as socket:
            socket.send("{}")
            assert seat.code in socket.recv(30)
        with pytest.raises(InvalidStatus, match="403"):
            connect(url, origin=f"{PUBLIC}.test", proxy=None)
        assert seat.ask("GET", "/invitation").json()["link"] == f"{PUBLIC}/t/{seat.code}"
    finally:
        server.kill()
