"""Links for other devices. The interfaces are made up, and no socket is opened."""

import asyncio

import httpx
import ifaddr
import pytest

from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server import serving
from three_card_hanabi.server.app import make_app
from three_card_hanabi.server.services import Services
from three_card_hanabi.server.storage.store import open_store

LAPTOP = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.2", "wlan0": "10.0.0.7"}


def have_interfaces(monkeypatch, interfaces):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("lan", "interfaces", "opened", "shared", "reach"),
    [
        (True, LAPTOP, "localhost", "10.0.0.7", "network"),
        (True, LAPTOP, "127.0.0.1", "10.0.0.7", "network"),
        (True, LAPTOP, "172.17.0.1", "172.17.0.1", "network"),
        (True, {"lo": "127.0.0.1"}, "localhost", "localhost", "no-network"),
        (False, LAPTOP, "localhost", "localhost", "this-machine"),
    ],
)
def test_shared_links_use_the_rooms_address(
    tmp_path, monkeypatch, lan, interfaces, opened, shared, reach
):
    have_interfaces(monkeypatch, interfaces)

    async def links(services):
        room, key = services.tables.start_table("One", Variant())
        code = room.table.code
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(make_app(services)),
            base_url=f"http://{opened}:8710/api/tables/{code}",
            headers={"Authorization": f"Bearer {key}"},
        ) as client:
            return code, [await client.get("/invitation"), await client.post("/links")]

    with open_store(tmp_path) as store:
        code, answers = asyncio.run(links(Services(store, Variant(), Pace(), lan=lan)))
    for answer in answers:
        assert answer.json()["link"].partition("#")[0] == f"http://{shared}:8710/t/{code}"
        assert answer.json()["reach"] == reach


def test_the_terminal_shows_the_address_and_its_qr_code(monkeypatch, capsys):
    have_interfaces(monkeypatch, LAPTOP)
    serving._invite(8710)
    said = capsys.readouterr().out
    assert "or open http://10.0.0.7:8710" in said
    assert said.count("█") > 100
