"""Someone's own bot: its name, its faults, its chance and its prints."""

import json
import pickle
import sys
from pathlib import Path

import cloudpickle
import numpy as np
import pytest

from tests.games import DECK, played
from three_card_hanabi import Choice, Game, HanabiError, Rules, simulate
from three_card_hanabi.bots import bot_name
from three_card_hanabi.bots.loading import load_bot
from three_card_hanabi.env import as_bot, env, parts

OWN = """
print("Loading")
from three_card_hanabi import Choice

class Loud:
    def choose(self, view):
        print("Thinking")
        return Choice("discard a")

class Needy(Loud):
    def __init__(self, depth):
        pass
"""


def first_legal(seen):
    return seen["action_mask"].argmax()


class Derived(as_bot(first_legal)):
    pass


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("own.Loud", "such as own:Loud"),
        ("own.py:Loud", "such as own:Loud"),
        ("own.py", "such as own:Class"),
        ("../bot2.py:B", "write bot2:B, and run this in its folder"),
        ("json:Loud", "a module called json, which hides json.py"),
        ("own:Needy", r"as Needy\(\), but that is missing a required argument: 'depth'"),
        ("own:Absent", "has no attribute 'Absent'$"),
        ("quits:Bot", r"it called exit\(0\) \(quits.py, line 1\)"),
    ],
)
def test_a_bot_that_does_not_load_says_what_would_do(tmp_path, monkeypatch, name, advice):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    for file, text in {"own.py": OWN, "json.py": OWN, "quits.py": "raise SystemExit(0)"}.items():
        Path(file).write_text(text)
    with pytest.raises(HanabiError, match=advice):
        load_bot(bot_name(name))
    sys.modules.pop("own", None)


def test_a_fault_names_the_bot_and_none_of_our_files():
    class Quits:
        def choose(self, view):
            sys.exit(0)

    for bot, fault in [
        (Quits, r"Quits failed in game 1, move 1: it called exit\(0\) \(test_own_bots.py"),
        (as_bot(lambda: 0), r"as_bot\(<lambda>\) failed .* 1 was given$"),
    ]:
        with pytest.raises(HanabiError, match=fault):
            simulate(bot, 1)


def test_numpys_chance_is_seeded_for_each_game_and_the_callers_is_kept():
    class Dice:
        def choose(self, view):
            rolls.append(np.random.random())
            return Choice("discard a")

    runs = []
    for callers in (1, 2):
        np.random.seed(callers)
        runs.append(rolls := [])
        simulate(Dice, 2)
        assert np.random.random() == np.random.RandomState(callers).random()
    assert runs[0] == runs[1]
    assert len(set(rolls)) > len(rolls) / 2  # The first game is also played as a warm-up.


@pytest.mark.parametrize("dumps", [pickle.dumps, cloudpickle.dumps])
def test_a_policys_bot_can_be_pickled(dumps):
    made, view = as_bot(first_legal), played("").view(1)
    copies = pickle.loads(dumps(made))(), pickle.loads(dumps(made()))
    assert [it.choose(view) for it in copies] == [made().choose(view)] * 2
    assert pickle.loads(dumps(Derived)) is Derived


def test_what_it_prints_stays_out_of_the_json(hanabi):
    Path("own.py").write_text(OWN)
    done = hanabi("simulate", "--bot=own:Loud", "--games=100", "--jobs=2", "--json")
    assert json.loads(done.stdout)["games"] == 100
    assert "Thinking" in done.stderr


@pytest.mark.parametrize(
    "use",
    [
        lambda rules: simulate("simple", 3, rules=rules),
        lambda rules: Game.deal(rules, DECK),
        lambda rules: env(rules).rules,
        lambda rules: parts(np.zeros(env(players=2).state_space.shape), rules).keys(),
    ],
)
def test_rules_may_be_a_dict_and_nothing_else(use):
    assert use({"players": 2}) == use(Rules(players=2))
    for bad, cause in [("classic", "as a dict of settings"), ({"player": 2}, "players")]:
        with pytest.raises(HanabiError, match=cause):
            use(bad)


def test_a_slip_in_an_option_is_warned_of_and_a_strange_option_is_not(recwarn):
    env().reset(options={"options": 1, "deck": DECK})
    assert not recwarn
    with pytest.warns(UserWarning, match='"gmae". Did you mean "game"'):
        env().reset(options={"gmae": played("")})
