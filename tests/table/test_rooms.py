"""What only happens when a bot or the disk fails, or time passes."""

import asyncio
import subprocess
import sys
import time

import pytest

from three_card_hanabi.bots import HONEST_BOTS, Choice
from three_card_hanabi.engine import Play, Rules
from three_card_hanabi.table.codes import new_code
from three_card_hanabi.table.house import House
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.room import Pace
from three_card_hanabi.table.store import open_store

QUICK = Pace(bot_pause=0, bot_patience=0.1, tick=0.01, idle_after=0)
FAULTS = {
    "raises": lambda view: 1 / 0,
    "illegal": lambda view: Choice(Play(5), ""),
    "nonsense": lambda view: None,
    "slow": lambda view: time.sleep(0.5),
}


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path) as store:
        yield store


def room_for_two(house):
    code, key = house.start_table("One", Rules(players=2))
    return house.room(code), key


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failing_bot_is_logged_and_a_legal_move_is_made_for_it(fault, store, monkeypatch, caplog):
    monkeypatch.setitem(
        HONEST_BOTS, "faulty", type("", (), {"choose": staticmethod(FAULTS[fault])})
    )

    async def play():
        room, key = room_for_two(House(store, Rules(), QUICK))
        room.add_bot(key, "faulty")
        room.move(key, 0, "discard a")
        with room.watch(key) as feed:
            return [(await asyncio.wait_for(feed.get(), 20))["turn"] for _ in range(2)]

    assert asyncio.run(play()) == [1, 2]
    assert "The bot in seat 2 failed" in caplog.text


def test_a_move_that_cannot_be_saved_is_refused_and_nobody_hears_of_it(store):
    room, key = room_for_two(House(store, Rules(), QUICK))
    other = room.join("Two")
    store._database.execute("PRAGMA query_only = true")
    with room.watch(other) as feed:
        with pytest.raises(Refusal, match="could not save"):
            room.move(key, 0, "discard a")
        assert (feed.qsize(), room.view(key)["turn"]) == (1, 0)


def test_an_idle_table_leaves_memory_and_comes_back_whole(store):
    house = House(store, Rules(), QUICK)
    (idle, _), (watched, key) = room_for_two(house), room_for_two(house)
    idle.join("Two")

    async def wait():
        with watched.watch(key), pytest.raises(TimeoutError):
            await asyncio.wait_for(house.keep(), 0.2)

    asyncio.run(wait())
    assert house.room(watched.table.code) is watched
    assert house.room(idle.table.code) is not idle
    assert house.room(idle.table.code).table == idle.table


def test_codes_are_six_digits_with_nothing_to_giggle_at():
    for code in (new_code() for _ in range(5000)):
        assert (len(code), code.isdigit()) == (6, True)
        assert not any(awkward in code for awkward in ("69", "420", "666", "8008", "1488"))


def test_neither_the_server_nor_its_bots_import_numba():
    script = """
import sys
import three_card_hanabi.cli, three_card_hanabi.web.server
from three_card_hanabi.bots.trained import warm_up
warm_up()
print("numpy" in sys.modules, "numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True False\n"
