from itertools import permutations

import pytest
from hypothesis import example, given, settings

from tests.games import any_rules, shared_cases
from tests.kernel import brute_force
from three_card_hanabi.engine import Game, Rules
from three_card_hanabi.kernel import one_deck
from three_card_hanabi.kernel.all_deals import Solver, TooLarge

STRICT = {"discard_at_full_tokens": False, "zero_on_last_life": True, "lives": 1}


def counts_deck_by_deck(rules):
    searcher = one_deck.Searcher(rules, 10**7)
    scores = [searcher.best_after(deck, []) for deck in set(permutations(rules.cards))]
    return [scores.count(score) for score in range(rules.max_score + 1)]


@pytest.mark.parametrize("file", ["best-scores.jsonl", "talk-games.jsonl"])
def test_best_scores_match_the_shared_cases(file):
    for case in shared_cases(file):
        best = one_deck.best_game(Game.deal(Rules(**case.get("rules", {})), case["deck"]))
        assert best.outcome.score == case["best_score"]


@settings(max_examples=30)
@given(any_rules(most_cards=5).filter(lambda rules: rules.clue_tokens < 4))
@example(Rules(players=2, colours=2, copies=[1, 1, 1], hand_size=1, clue_tokens=1))
@example(Rules(colours=1, copies=[2, 1, 2], hand_size=1, clue_tokens=1, **STRICT))
@example(Rules(players=2, colours=1, copies=[1, 2, 1, 1], clue_tokens=0, **STRICT))
@example(Rules(colours=1, copies=[1] * 5, hand_size=1, clue_tokens=2, ending="play-out"))
@example(Rules(players=2, colours=3, copies=[1, 1], clue_tokens=1, own_cards="colours"))
@example(Rules(players=2, colours=2, copies=[2, 1], own_cards="numbers", actions="clue-then-play"))
def test_the_solvers_agree_with_brute_force(rules):
    counts = brute_force.known_deck_counts(rules)
    assert Solver(rules, True, 2).known_deck_counts() == counts == counts_deck_by_deck(rules)
    opening = Solver(rules, False, 2).opening()
    assert opening.mean == pytest.approx(brute_force.open_hands_mean(rules))
    blind = brute_force.first_move_mean(rules)
    assert opening.first_move_mean(rules.own_cards) == pytest.approx(blind)


@settings(max_examples=40)
@given(any_rules(most_cards=8))
@example(Rules(colours=2, clue_tokens=1, token_for_finished_row=True, **STRICT))
@example(Rules(players=2, colours=4, copies=[1, 1], hand_size=1, clue_tokens=1))
@example(Rules(players=2, colours=2, copies=[2, 1, 1], clue_tokens=1, ending="play-out"))
def test_one_pass_over_all_deals_agrees_with_a_search_of_each(rules):
    assert Solver(rules, True, 2).known_deck_counts() == counts_deck_by_deck(rules)


def test_the_sheets_known_deck_is_the_known_figure():
    by_score = [2_606_976, 18_379_680, 73_591_968, 183_638_016, 200_784_960]
    assert Solver(Rules(), True, 2).known_deck_counts() == [0] * 5 + by_score


@pytest.mark.parametrize(
    ("tokens", "open_hands", "first_move"), [(4, 7.968660, 7.839161), (2, 7.552218, 7.365128)]
)
def test_open_hands_and_the_first_move_are_the_known_figures(tokens, open_hands, first_move):
    rules = Rules(clue_tokens=tokens, clue_about="colour", clue_marks="one")
    opening = Solver(rules, False, 2).opening()
    assert round(opening.mean, 6) == open_hands
    assert round(opening.first_move_mean(rules.own_cards), 6) == first_move


@pytest.mark.parametrize(
    ("change", "mean"),
    [
        ({"discard_at_full_tokens": False, "own_cards": "numbers"}, 7.968490),
        ({"actions": "clue-then-play"}, 4.548548),
    ],
)
def test_open_hands_under_other_rules_is_the_known_figure(change, mean):
    assert round(Solver(Rules(**change), False, 2).opening().mean, 6) == mean


def test_rules_that_are_too_large_are_refused_before_any_work():
    with pytest.raises(TooLarge):
        Solver(Rules(colours=4), True, 2, progress=pytest.fail).known_deck_counts()
