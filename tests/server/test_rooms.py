"""What only happens when a bot or the disk fails, or time passes."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import aclosing
from pathlib import Path

import psutil
import pytest

from tests.games import played
from tests.play.in_memory import RightHere
from three_card_hanabi.bots import HONEST_BOTS, Choice
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine import Play, Rules
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.bot_turn import legal_choice
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.table.codes import new_code
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.services import Services
from three_card_hanabi.server.storage.store import open_store
from three_card_hanabi.text import english

QUICK = Pace(bot_pause=0, bot_timeout=8, tick=0.01, idle_after=0)


class Raises:
    def choose(self, view):
        return 1 / 0


class Illegal:
    def choose(self, view):
        return Choice(Play(5))


class Nonsense:
    def choose(self, view):
        return None


class Hangs:
    def choose(self, view):
        time.sleep(600)


class Crashes:
    def choose(self, view):
        os._exit(1)


class KilledOnce:
    def choose(self, view):
        return Choice(killed_the_first(1, "discard b"))


def killed_the_first(times, answer):
    """As the system does when memory runs short."""
    if (so_far := len(list(Path().glob("killed-*")))) < times:
        Path(f"killed-{so_far}").touch()
        psutil.Process().kill()
    return answer


class Dawdles:
    """It says that it has begun, and waits to be told to finish."""

    def choose(self, view):
        Path("begun").write_text(str(os.getpid()))
        while not Path("finish").exists():
            time.sleep(0.01)
        return Choice("discard a")


@pytest.fixture
def services(tmp_path):
    with open_store(tmp_path) as store:
        yield Services(store, Variant(), QUICK)


def room_for_two(services):
    return services.tables.start_table("One", Variant(Rules(players=2)))


@pytest.mark.parametrize("bot", [Raises, Illegal, Nonsense, Hangs, Crashes])
def test_a_failing_bot_is_logged_and_a_legal_move_is_made_for_it(
    bot, services, monkeypatch, caplog
):
    monkeypatch.setitem(HONEST_BOTS, "faulty", bot)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))  # So that the worker can find it.

    async def play():
        room, key = room_for_two(services)
        room.add_bot(key, "faulty")
        room.move(key, 0, "discard a")
        with room.watch(key, english()) as feed:
            turns = [(await asyncio.wait_for(feed.get(), 60))["turn"] for _ in range(2)]
        async with aclosing(services):
            return turns, await services.bot_worker.run(str.capitalize, "still working")

    assert asyncio.run(play()) == ([1, 2], "Still working")
    assert "The bot in seat 2 failed" in caplog.text


def test_a_bot_whose_worker_is_killed_is_asked_again(services, monkeypatch, tmp_path):
    monkeypatch.setitem(HONEST_BOTS, "killed", KilledOnce)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.chdir(tmp_path)

    async def play():
        async with aclosing(services), asyncio.timeout(60):
            room, key = room_for_two(services)
            room.add_bot(key, "killed")
            room.move(key, 0, "discard a")
            while room.table.bot_to_move:
                await asyncio.sleep(0.01)
            return str(room.table.game.moves[1]), room.table.facts.moves[1].by.bot

    assert asyncio.run(play()) == ("discard b", "killed")
    assert Path("killed-0").exists()


def test_any_job_outlives_two_kills_and_those_behind_it_get_their_own_answers(
    services, monkeypatch, tmp_path
):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.chdir(tmp_path)

    async def ask():
        async with aclosing(services):
            run = services.slow_worker.run
            return await asyncio.gather(run(killed_the_first, 2, "first"), run(str, "second"))

    assert asyncio.run(ask()) == ["first", "second"]


def test_the_move_made_for_a_failed_bot_does_not_throw_away_a_card_that_it_was_asked_to_play(
    monkeypatch,
):
    game = played("G2 B3 | R1 G3", "clue 2 1")
    assert asyncio.run(legal_choice(RightHere(), Raises, game.view(2))).move == Play(0)
    monkeypatch.setattr(SimpleBot, "choose", Raises.choose)
    spare = asyncio.run(legal_choice(RightHere(), SimpleBot, game.view(2))).move
    assert spare in game.view(2).legal_moves


def test_evicting_a_room_while_its_bot_thinks_leaves_the_worker_alive(
    services, monkeypatch, tmp_path
):
    monkeypatch.setitem(HONEST_BOTS, "slow", Dawdles)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    monkeypatch.chdir(tmp_path)

    async def evict():
        async with aclosing(services), asyncio.timeout(60):
            room, key = room_for_two(services)
            room.add_bot(key, "slow")
            room.move(key, 0, "discard a")
            while not Path("begun").exists():
                await asyncio.sleep(0.01)
            services.tables.forget([room.table.code])
            await asyncio.sleep(0.1)
            Path("finish").touch()
            answer = await services.bot_worker.run(str.capitalize, "its own answer")
            return answer, psutil.pid_exists(int(Path("begun").read_text()))

    assert asyncio.run(evict()) == ("Its own answer", True)


def test_a_move_that_cannot_be_saved_is_refused_and_nobody_hears_of_it(services):
    room, key = room_for_two(services)
    other = room.join("Two")
    services.store._database.execute("PRAGMA query_only = true")
    with room.watch(other, english()) as feed:
        with pytest.raises(Refusal, match="could not save"):
            room.move(key, 0, "discard a")
        assert (feed.qsize(), room.table.game.turn) == (1, 0)


def test_an_idle_table_leaves_memory_and_comes_back_whole(services):
    (idle, _), (watched, key) = room_for_two(services), room_for_two(services)
    idle.join("Two")
    with watched.watch(key, english()):
        services.tables.tidy()
    assert services.tables.room(watched.table.code) is watched
    assert services.tables.room(idle.table.code) is not idle
    assert services.tables.room(idle.table.code).table == idle.table


def test_when_memory_is_full_the_longest_unused_table_leaves_it(services, monkeypatch):
    services.tables.most_rooms = 2
    services.tables.pace = Pace()
    rooms = [room_for_two(services)[0] for _ in range(3)]
    rooms[1].used -= 1
    services.tables.tidy()
    assert [services.tables.room(room.table.code) is room for room in rooms] == [True, False, True]


def test_codes_are_six_digits_with_nothing_to_giggle_at():
    for code in (new_code() for _ in range(5000)):
        assert (len(code), code.isdigit()) == (6, True)
        assert not any(awkward in code for awkward in ("69", "420", "666", "8008", "1488"))


def test_neither_the_server_nor_its_bots_import_numba():
    script = """
import sys
import three_card_hanabi.cli, three_card_hanabi.server.serving
from three_card_hanabi.bots.trained import warm_up
print("numpy" in sys.modules, end=" ")
warm_up()
print("numba" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False False\n"
