"""Neither a bot nor the kernel can claim a setting that was added after it was written."""

import random
from dataclasses import dataclass

import pytest

from three_card_hanabi import Game, Record, Rules, simulate
from three_card_hanabi.analysis.review import review
from three_card_hanabi.bots.loading import caveat, load_player
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.engine.setting_kinds import Switch
from three_card_hanabi.engine.settings import SETTINGS
from three_card_hanabi.lab import bounds
from three_card_hanabi.lab.simulate import Simulation

CLEVER = ["team", "partner", "open-hands"]


@dataclass(frozen=True, kw_only=True)
class LaterRules(Rules):
    humming: bool = False


@pytest.fixture(autouse=True)
def made_up_setting(monkeypatch):
    monkeypatch.setitem(SETTINGS, "humming", Switch("humming", default=False))


def first_choice(name, rules):
    random.seed(0)
    return load_player(name)()(Game.deal(rules, rules.cards))


@pytest.mark.parametrize("name", [*CLEVER, "simple"])
def test_a_bot_plays_at_random_under_a_setting_that_none_knows_and_says_so(name):
    rules = LaterRules(humming=True)
    assert first_choice(name, rules) == first_choice("random", rules)
    assert str(caveat(name, rules)) == f"{name} does not know these rules, so it plays at random."


@pytest.mark.parametrize("name", CLEVER)
def test_once_simple_knows_it_the_others_play_as_simple_does(name, monkeypatch):
    monkeypatch.setattr(SimpleBot, "known_settings", SimpleBot.known_settings | {"humming"})
    rules = LaterRules(humming=True)
    assert first_choice(name, rules) == first_choice("simple", Rules())
    assert "plays as simple does" in str(caveat(name, rules))
    assert caveat("simple", rules) is None


@pytest.mark.parametrize("name", ["team", "partner", "simple"])
def test_a_new_setting_at_its_default_changes_nothing(name):
    assert first_choice(name, LaterRules()) == first_choice(name, Rules())
    assert caveat(name, LaterRules()) is None


def test_random_knows_any_setting_but_leaves_the_kernel_for_it():
    rules = LaterRules(humming=True)
    assert simulate("random", 2, rules=rules).caveat is None
    assert Simulation(LaterRules(), "random").in_kernel
    assert not Simulation(rules, "random").in_kernel


def test_nothing_is_solved_under_a_setting_that_the_kernel_does_not_know():
    rules = LaterRules(humming=True)
    assert review(Record(Game.deal(rules, rules.cards))).best_score is None
    for bound in (bounds.open_hands, bounds.known_deck):
        with pytest.raises(bounds.OutOfReach, match="do not know the setting humming"):
            bound(rules, jobs=1)
