import csv
import json
import random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings

from tests.games import whole_games
from three_card_hanabi import Choice, HanabiError, Record, Rules, make_bot, simulate
from three_card_hanabi.bots import honest_bot
from three_card_hanabi.lab import cross_play
from three_card_hanabi.lab.cross_play import CrossPlay
from three_card_hanabi.lab.simulate import Simulation

MINE = """
from three_card_hanabi import Choice

class Discards:
    def choose(self, view):
        return Choice("discard a")
"""


class Discards:
    def choose(self, view):
        return Choice("discard a")


class Illegal:
    def choose(self, view):
        return Choice("play z")


class Broken:
    def choose(self, view):
        return 1 / 0


class Bare:
    def choose(self, view):
        return "play a"


class Refused:
    def choose(self, view):
        return Rules(lives=0)


class Unmade(Discards):
    def __init__(self):
        raise OSError("no weights")


def scores(rules, team, deals, seed=0):
    return [game.score for game in Simulation(rules, team, seed).games(range(deals))]


def test_each_seat_plays_as_its_own_bot_and_the_library_agrees(hanabi, tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    team = ["simple", "mine:Discards", "literal"]
    said = hanabi(
        "simulate", "--seats=Simple, mine:Discards,literal", "--games=9", "--save=it", "--json"
    )
    result, figure = json.loads(said.stdout), simulate(["simple", Discards, "literal"], 9)
    assert (result["seats"], result["mean"], result["caveat"]) == (team, figure.mean, None)
    records = [Record.from_json(file.read_text()) for file in sorted(tmp_path.glob("it/*"))]
    assert [it.game.deck for it in records] == [
        it.deck for it in Simulation(Rules(), "simple").games(range(9))
    ]
    bots = {1: make_bot("simple"), 2: Discards(), 3: make_bot("literal")}
    for record in records:
        assert record.players == tuple(team)
        for game, move in zip(record.game.positions(), record.game.moves, strict=False):
            assert str(bots[game.to_move].choose(game.view(game.to_move)).move) == str(move)


def test_the_same_bot_in_every_seat_is_that_bot_alone():
    assert simulate(["random"] * 3, 50) == simulate("random", 50)


def test_among_strangers_a_trained_bot_makes_the_moves_that_it_would_at_a_table():
    team = ("team", "partner", "random")
    for end in Simulation(Rules(), team).games(range(3)):
        for game, move in zip(end.positions(), end.moves, strict=False):
            if (name := team[game.to_move - 1]) != "random":
                assert make_bot(name).choose(game.view(game.to_move)).move == move


def test_a_result_says_who_cheated_and_whose_code_went_unread():
    small = Rules(colours=2)
    said = simulate(["open-hands", "team", "random"], 20, rules=small).caveat
    assert said.startswith("open-hands cheats: it sees its own cards. team gives and reads clues")
    assert simulate(["team"] * 3, 1, rules=small).caveat is None


@pytest.mark.parametrize(
    ("team", "cause"),
    [
        (["simple", "simple"], "3 players, so name one bot for each of their seats, and not 2"),
        ([], "and not 0"),
        (["simple", "litteral", "simple"], "Did you mean literal?"),
        (["simple", Discards(), "simple"], "its name or its class"),
        (
            ["simple", Illegal, "simple"],
            "seat 2 of simple,Illegal,simple, failed in game 1, move 2",
        ),
        (["simple", "simple", Broken], "Broken, in seat 3 .* move 3: ZeroDivisionError"),
        (["simple", Bare, "simple"], 'move 2: choose returned "play a", and should return Choice'),
        (["simple", Refused, "simple"], "Refused, in seat 2 .* game 1, move 2: .*lives"),
        (["simple", Unmade, "simple"], "Unmade, in seat 2 .* no weights"),
    ],
)
def test_a_bad_team_is_refused_and_the_callers_random_state_is_kept(team, cause):
    state = random.getstate()
    with pytest.raises(HanabiError, match=cause):
        simulate(team, 2)
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --seats simple,simple,simple --bot partner", "but not both"),
        ("simulate --seats simple,,simple", "name is missing"),
        ("cross-play simple Simple", "two different bots"),
        ("cross-play --bot simple --bot absent:Bot", "No module named 'absent'"),
    ],
)
def test_a_bad_command_gets_one_plain_message(hanabi, command, cause):
    done = hanabi(*command.split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)


def test_a_repeated_bot_is_warned_of_wherever_only_one_is_taken(hanabi):
    done = hanabi("simulate", "--bot", "team", "--bot=simple", "--games=1")
    assert done.stdout.startswith("simple: ")
    assert "--bot is repeated, and only the last one counts. For a mixed team" in done.stderr
    for command, warned in (("play", True), ("hint", True), ("sweep", False)):
        said = hanabi(command, "--bot=team", "--bot=simple", "--help").stderr
        assert said == ("hanabi: --bot is repeated, and only the last one counts.\n" * warned)


@pytest.mark.parametrize("name", ["literal", "careless"])
@settings(max_examples=25)
@given(games=whole_games())
def test_a_model_beginner_moves_legally_under_any_rules(name, games):
    for game in games[:-1]:
        view = game.view(game.to_move)
        assert make_bot(name).choose(view).move in view.legal_moves


def test_no_table_offers_a_model_beginner():
    with pytest.raises(HanabiError, match="no bot called"):
        honest_bot("literal")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_cell_takes_the_deal_as_its_sample_and_pairs_it_with_the_columns_own_team(players):
    rules, deals = Rules(players=players), 13
    cells = CrossPlay(rules, ["careless", "simple"], seed=4).run(deals)
    own, cell, other_way, alone = cells
    assert [(it.bot, it.others) for it in (own, cell)] == [
        ("careless", "careless"),
        ("careless", "simple"),
    ]
    teams = [
        ("simple",) * at + ("careless",) + ("simple",) * (players - 1 - at) for at in range(players)
    ]
    by_seat = [scores(rules, team, deals, 4) for team in teams]
    by_deal = [fmean(it) for it in zip(*by_seat, strict=True)]
    gains = [a - b for a, b in zip(by_deal, scores(rules, "simple", deals, 4), strict=True)]
    assert cell.by_seat == pytest.approx([fmean(it) for it in by_seat])
    assert (cell.mean, cell.stderr) == pytest.approx((fmean(by_deal), stdev(by_deal) / deals**0.5))
    assert (cell.gain, cell.gain_stderr) == pytest.approx((fmean(gains), stdev(gains) / deals**0.5))
    # Turning a team of copies round gives no new game, so it must not shrink the error.
    figure = simulate("simple", deals, rules=rules, seed=4)
    assert (alone.mean, alone.stderr, alone.gain) == pytest.approx((figure.mean, figure.stderr, 0))
    assert (cell.by_seat == other_way.by_seat[::-1]) == (players == 2)


def test_a_table_is_the_same_for_any_jobs(monkeypatch):
    monkeypatch.setattr(cross_play, "GAMES_WORTH_A_PROCESS", 1)
    table = CrossPlay(Rules(), ["careless", "literal"])
    assert table.run(25, jobs=2) == table.run(25, jobs=1)


def test_the_table_its_json_and_its_csv_agree_and_mark_only_the_cells_with_a_caveat(
    hanabi, tmp_path
):
    command = ["cross-play", "simple,open-hands", "--deals=4", "--rule=colours=2"]
    cells = [json.loads(it) for it in hanabi(*command, "--json").stdout.splitlines()]
    said = hanabi(*command, "-o", "cells.csv").stdout
    assert [bool(it["caveat"]) for it in cells] == [False, True, True, True]
    alone, mixed = (f"{it['mean']:.2f} ±{it['stderr']:.2f}" for it in cells[:2])
    assert " ".join(said.splitlines()[2].split()) == f"simple {alone} * {mixed}"
    assert said.endswith("* open-hands cheats: it sees its own cards.\n")
    rows = [*csv.DictReader((tmp_path / "cells.csv").read_text("utf-8").splitlines())]
    assert {(it["seed"], it["colours"]) for it in rows} == {("0", "2")}
    assert [(it["bot"], float(it["gain"]), float(it["seat 3"])) for it in rows] == [
        (it["bot"], it["gain"], it["by_seat"][2]) for it in cells
    ]
