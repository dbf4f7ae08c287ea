import json
import random
from functools import reduce

import pytest
from hypothesis import given, settings

from tests.games import hidden_cards_swapped, played, whole_games
from tests.kernel import brute_force
from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.bots.open_hands import OpenHands
from three_card_hanabi.bots.trained import compile_bots
from three_card_hanabi.engine import Game, Play, Record, Rules
from three_card_hanabi.lab.simulate import Simulation


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    """Or else `team` would think uncompiled, and take far longer."""
    compile_bots()


def choice(name, game):
    random.seed(0)
    return HONEST_BOTS[name]().choose(game.view(game.to_move))


def positions(name, games):
    for end in Simulation(Rules(), name, seed=2).games(range(games)):
        game = Game.deal(end.rules, end.deck)
        for move in end.moves:
            yield game, move
            game = game.after(move)


def test_simple_averages_at_least_5_6():
    assert Simulation(Rules(), "simple", seed=2).play(range(2000)).figure().mean >= 5.6


@pytest.mark.parametrize("name", ["simple", "partner"])
def test_a_clue_is_read_as_play_this_unless_counting_says_that_it_cannot_fit(name):
    assert choice(name, played("R4 B4 | G1 B3 | R3 G3", "clue 2 green")).move == Play(0)
    # It sees green 1 in seat 3's hand, so its own green card is not that.
    assert choice(name, played("R4 B4 | G3 B3 | R3 G1", "clue 2 green")).move != Play(0)


@pytest.mark.parametrize("name", HONEST_BOTS)
@settings(max_examples=40)
@given(games=whole_games())
def test_a_bot_moves_legally_under_any_rules_beside_any_teammates(name, games):
    """These teammates move at random, so they break every convention."""
    bots = {seat: HONEST_BOTS[name]() for seat in games[0].rules.seats}
    for game in games[-2 :: -1 - len(games) // 12]:
        view = game.view(game.to_move)
        chosen = bots[game.to_move].choose(view)
        assert chosen.move in view.legal_moves
        assert chosen.why
        assert "nan" not in chosen.why


@pytest.mark.parametrize("name", HONEST_BOTS)
def test_changing_the_hidden_cards_changes_neither_move_nor_reason(name):
    rng, changed = random.Random(0), 0
    for game, _ in positions(name, 4):
        other = hidden_cards_swapped(game, game.to_move, rng)
        changed += other.hand(game.to_move) != game.hand(game.to_move)
        assert choice(name, other) == choice(name, game)
    assert changed > 10


@pytest.mark.parametrize("name", ["team", "partner"])
def test_a_bot_that_is_reused_across_games_and_seats_answers_as_a_new_one(name):
    reused, shuffled = HONEST_BOTS[name](), list(positions(name, 3))
    random.Random(0).shuffle(shuffled)
    for game, move in sorted(shuffled, key=lambda it: (it[0].to_move, it[0].turn)):
        assert reused.choose(game.view(game.to_move)) == choice(name, game)
        assert choice(name, game).move == move


@pytest.mark.parametrize(
    "settings",
    [
        {"players": 2, "colours": 2, "copies": [1, 1, 1], "hand_size": 1, "clue_tokens": 1},
        {"colours": 1, "copies": [2, 2, 1], "hand_size": 1, "ending": "play-out"},
        {"players": 2, "colours": 1, "copies": [2, 1, 2, 1], "discard_at_full_tokens": False},
    ],
)
def test_open_hands_averages_exactly_the_bound(settings):
    rules, scores = Rules(**settings), []
    for game in brute_force.all_deals(rules):
        while not game.outcome:
            game = game.after(OpenHands().cheat(game).move)
        scores.append(game.score)
    assert sum(scores) / len(scores) == pytest.approx(brute_force.open_hands_mean(rules))


def test_results_say_when_a_bot_cheats(hanabi):
    def caveat(*arguments):
        return hanabi("simulate", "--games=2", "--rule=colours=2", *arguments).stdout

    assert "open-hands cheats" in caveat("--bot=open-hands")
    assert json.loads(caveat("--bot=team", "--json"))["caveat"] is None


def test_a_hint_is_the_move_that_was_made(hanabi, tmp_path):
    made = list(positions("team", 2))
    over = reduce(Game.after, [made[-1][1]], made[-1][0])
    for number, game in enumerate([*(game for game, _ in made), over]):
        (tmp_path / f"{number}.json").write_text(Record(game).to_json())
    done = hanabi("hint", "--bot=team", "--json", *(f"{n}.json" for n in range(len(made) + 1)))
    hints = [json.loads(line) for line in done.stdout.splitlines()]
    assert [hint["move"] for hint in hints] == [str(move) for _, move in made]
    assert (done.returncode, "the game is over" in done.stderr) == (2, True)
    assert hanabi("hint", "1.json").stdout.startswith("1.json: ")
