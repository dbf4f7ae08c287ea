"""Behind a real Caddy with HTTPS and our own Caddyfile, and with no WebSockets at all."""

import re

import pytest
from playwright.sync_api import expect

from tests.caddy import CADDYFILE, caddy

NO_SOCKETS = CADDYFILE.replace("\tencode", "\t@live path */live\n\trespond @live 403\n\tencode")


@pytest.mark.parametrize("sockets", [True, False], ids=["with sockets", "without"])
def test_a_game_is_played_through_a_proxy_and_a_restart(start_server, new_phone, tmp_path, sockets):
    server = start_server()
    with caddy(server.port, tmp_path, CADDYFILE if sockets else NO_SOCKETS) as address:
        one, two = phones = [new_phone(ignore_https_errors=True) for _ in range(2)]
        heard = []
        two.page.on(
            "websocket", lambda it: it.on("framereceived", lambda frame: heard.append(frame))
        )
        one.page.goto(address)
        one.tap("Start a table")
        one.give_name("One")
        expect(link := one.page.get_by_label("Link", exact=True)).to_have_value(re.compile(address))
        two.page.goto(link.input_value())
        two.give_name("Two")
        two.tap("Seat a bot")
        one.move("Your card A", "Discard")
        server.kill()
        two.sees("Reconnecting")
        server.start()
        expect(two.page.get_by_text("Reconnecting")).to_be_hidden()
        with one.seat(server).watch() as watching:
            while seat := watching.until(lambda view: view["to_move"] != 3)["to_move"]:
                phones[seat - 1].move("Your card A", "Discard")
        for phone in phones:
            phone.sees("Now you can talk")
        assert bool(heard) == sockets
        assert one.seat(server).key not in (tmp_path / "log").read_text()
