import json
from functools import reduce

import pytest

from tests.games import DECK
from three_card_hanabi import Game, Rules
from three_card_hanabi.kernel import one_deck
from three_card_hanabi.lab import bounds


def test_one_deck_gets_its_best_score_and_a_line_that_reaches_it(hanabi):
    answer = json.loads(hanabi("solve", "--deck", ",".join(DECK), "--json").stdout)
    game = reduce(Game.after, answer["moves"], Game.deal(Rules(), DECK))
    assert game.outcome.score == answer["best_score"] == 9
    assert "this deal allows 9" in hanabi("solve", "--deck", " ".join(DECK).lower()).stdout


def test_a_bound_is_exact_with_its_counts(hanabi):
    answer = json.loads(hanabi("solve", "--bound=known-deck", "--rule=colours=2", "--json").stdout)
    assert (answer["exact"], answer["stderr"], sum(answer["counts"])) == (True, None, 40320)


def test_an_estimate_is_announced_and_never_called_exact(monkeypatch):
    monkeypatch.setattr(bounds, "sample_size", lambda rules: 2000)
    warnings = []
    figure = bounds.known_deck(Rules(), 2, effort=0, warn=warnings.append)
    assert (figure.exact, len(warnings), "±" in str(figure)) == (False, 1, True)
    assert abs(figure.mean - 8.172469) < 4 * figure.stderr


def test_a_search_that_gives_up_yields_no_figure(monkeypatch):
    monkeypatch.setattr(one_deck, "MOST_POSITIONS", 20)
    with pytest.raises(bounds.OutOfReach):
        bounds.known_deck(Rules(colours=4), 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give either"),
        (["--bound=open-hand"], "Did you mean open-hands?"),
        (["--deck=R1,R1"], "R1 is repeated"),
        (["--bound=open-hands", "--preset=classic"], "out of reach"),
        (["--bound=known-deck", "--rule=colours=6", "--rule=copies=3,3,3,3"], "too large to solve"),
    ],
)
def test_what_cannot_be_solved_is_refused(hanabi, arguments, cause):
    done = hanabi("solve", *arguments)
    assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)
