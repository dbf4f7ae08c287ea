"""Someone who walks away with their page open."""

from types import SimpleNamespace

import pytest

from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.room.presence import Presence
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.play.variants.variant import Variant

EVERYONE = {"one", "two", "three"}
FULL = Table("123456", Variant()).with_person("One", "one").with_person("Two", "two")
FULL = FULL.with_person("Three", "three")


@pytest.fixture
def roll_at(monkeypatch):
    """Those who are warned and those who are idle, that many seconds in."""
    presence = Presence(Pace())

    def roll(seconds, table=FULL, watching=EVERYONE, heard=None):
        clock = SimpleNamespace(monotonic=lambda: seconds)
        monkeypatch.setattr("three_card_hanabi.play.room.presence.time", clock)
        if heard:
            presence.heard_from(heard)
        found = presence.roll(table, watching)
        return sorted(found.warned), sorted(found.idle)

    return roll


def test_the_one_on_turn_is_warned_and_after_two_minutes_is_idle(roll_at):
    assert [roll_at(at) for at in (0, 89, 90, 119, 120)] == [
        ([], []),
        ([], []),
        ([1], []),
        ([1], []),
        ([1], [1]),
    ]
    assert [roll_at(121, heard=1), roll_at(210), roll_at(241)] == [([], []), ([], []), ([1], [1])]


def test_each_turn_has_its_own_two_minutes(roll_at):
    moved = FULL.after_move(1, 0, "discard a")
    assert [roll_at(0), roll_at(100, moved), roll_at(189, moved)] == [([], [])] * 3
    assert roll_at(220, moved) == ([2], [2])


def test_someone_who_comes_back_is_not_idle_at_once(roll_at):
    roll_at(0)
    assert [roll_at(300, watching={"two"}), roll_at(301)] == [([], [])] * 2


def test_nobody_is_hurried_when_only_bots_are_waiting(roll_at):
    alone = Table("123456", Variant()).with_person("One", "one").filled_with_bots()
    assert [roll_at(0, alone), roll_at(999, alone)] == [([], [])] * 2


def test_at_the_ending_the_wait_starts_when_someone_asks_to_play_again(roll_at):
    over = FULL.stopped()
    asked = over.with_rematch_wanted(2)
    assert [roll_at(0, over), roll_at(500, over), roll_at(501, asked)] == [([], [])] * 3
    assert roll_at(621, asked) == ([1, 3], [1, 3])
