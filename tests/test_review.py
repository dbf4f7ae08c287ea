import json
from itertools import islice, pairwise, permutations
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games import DECK, any_rules, played, whole_games
from tests.kernel import brute_force
from three_card_hanabi import make_bot
from three_card_hanabi.analysis.deductions import why_not_card
from three_card_hanabi.analysis.questions import moments
from three_card_hanabi.analysis.review import review
from three_card_hanabi.engine import Card, Game, Record, Told, read_rules

NAMES = ("One", "Two", "Three")


def reviewed(top, *moves, **settings):
    return review(Record(played(top, *moves, **settings), NAMES))


@settings(max_examples=25)
@given(whole_games(any_rules(most_cards=6).filter(lambda rules: rules.clue_tokens < 4)))
def test_the_best_score_in_reach_is_exact_after_every_move(games):
    memory = {}
    best = tuple(brute_force.best_expected([game], memory) for game in games)
    assert review(Record(games[-1])).in_reach == best


def verdicts(found):
    return {it.turn: it.verdict for it in found.verdicts}


def test_a_play_that_cannot_fit_is_a_mistake_and_the_hint_is_given():
    (fall,) = reviewed("R2 B2 | R1 G2 | B1 G1 | R3 B3 G3 R4 B4 G4", "play a").verdicts
    assert (fall.turn, fall.verdict) == (0, "mistake")
    assert "it was sure not to fit. A hint would have suggested telling" in str(fall.text)


def test_a_clue_that_misled_is_named_and_its_receiver_is_not_blamed():
    found = reviewed("R1 B1 | G2 B2 | R2 R3 | G1 G3 B3 G4 R4 B4", "clue 2 green", "play a")
    assert verdicts(found) == {0: "misled", 1: "crossed"}
    assert "Two's green 2 did not fit. Playing it cost a life, at move 2." in str(
        found.verdicts[0].text
    )


def test_a_call_that_another_copy_overtook_is_nobodys_fault():
    moves = ["clue 3 1", "play a", "play a"]
    found = reviewed("R4 B4 | R1 B2 | R1 G3", *moves, copies=(2, 1, 1, 1))
    assert verdicts(found) == {0: "crossed", 2: "crossed"}


def test_a_lost_life_is_named_even_if_it_cost_no_point():
    found = reviewed("R1 B4 | R1 B1", "play a", "play a", copies=(2, 1, 1, 1), ending="play-out")
    assert (list(verdicts(found)), len(set(found.in_reach))) == ([1], 1)


def test_a_clue_that_calls_is_the_price_of_silence_and_an_idle_one_is_a_mistake():
    # After the sixth play, every turn is needed for another.
    deal, plays = "R1 B1 | R2 B2 | R3 B3 | G1 G2 G3 R4 B4 G4", ["play a"] * 6
    assert verdicts(reviewed(deal, *plays, "clue 2 4", "play b"))[6] == "silence"
    assert verdicts(reviewed(deal, *plays, "clue 3 3", "play b", "discard b"))[6] == "mistake"


def test_a_good_clue_is_not_faulted_because_the_game_ended_before_it_was_answered():
    deal, plays = "R1 B1 | R2 B2 | R3 B3 | G1 G2 G3 R4 B4 G4", ["play a"] * 6
    assert verdicts(reviewed(deal, *plays, "clue 2 4"))[6] == "silence"


def test_a_clue_that_was_ignored_is_no_moment_of_thinking_as_one():
    moves = ["clue 2 1", "discard b", "discard a", "discard a", "play a"]
    assert moments(Record(played("R3 B4 | R1 B2 | G4 G3", *moves)))[1] == []


def test_a_play_that_the_rules_force_is_not_bad_luck():
    found = reviewed("R4 B4 | R1 B1 | G1 R2", "clue 2 1", "play a", actions="clue-then-play")
    assert verdicts(found) == {1: "forced"}


@settings(max_examples=25)
@given(whole_games(any_rules(most_cards=12)))
def test_verdicts_cover_every_life_and_agree_with_the_hints_and_the_moments(games):
    record = Record(games[-1])
    judged = verdicts(review(record))
    for before, after in pairwise(games):
        assert after.lives == before.lives or before.turn in judged
        if judged.get(before.turn) in ("mistake", "misled"):
            hint = make_bot("partner").choose(before.view(before.to_move)).move
            assert str(hint) != str(after.moves[-1])
    hard, clicked, silence = moments(record, judged=judged)
    misread = [it for it in hard if it.text.id == "moment.misread"]
    assert all(judged[it.turn] in ("misled", "crossed") for it in misread)
    assert all(judged.get(it.turn) not in ("misled", "mistake") for it in clicked)
    assert all(it.turn in judged for it in silence)


def test_a_classic_game_gets_verdicts():
    rules = read_rules(preset="classic")
    game = Game.deal(rules, Random(1).sample(rules.cards, len(rules.cards)))
    while not game.outcome:
        game = game.after("play a")
    assert list(verdicts(review(Record(game))).values()).count("mistake") == 3


def test_rules_too_large_to_solve_get_no_figure_and_say_why():
    rules = read_rules({"colours": 6, "copies": [3] * 5})
    found = review(Record(Game.deal(rules, rules.cards).stop()))
    assert (found.best_score, "too large to solve" in str(found.summary)) == (None, True)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (
            played("R1", "play a").stop(forfeit=True),
            "The team scored 0. The game was given up, which scores 0. The rows had reached 1.",
        ),
        (played("R1", "play a").stop(), "The team scored 1. The game was stopped early."),
        (played("R1", "play a", "play a", lives=1), "The team scored 1. The last life was lost."),
        (
            played("R1", "play a", "play a", lives=1, zero_on_last_life=True),
            "The team scored 0. The last life was lost. Under these rules, that makes the score 0. "
            "The rows had reached 1.",
        ),
    ],
    ids=["forfeited", "stopped", "no lives", "zeroed"],
)
def test_a_game_that_was_cut_short_says_why(game, said):
    assert str(review(Record(game)).summary).startswith(f"{said} With every card known")


def test_each_question_gets_its_moments():
    moves = ["clue 2 1", "play a", "clue 1 red", "play a", "play a", "play b"]
    game = played("R3 B4 | R1 B1 | G1 G3 | B3", *moves, clue_tokens=2)
    hard, clicked, silent = ([str(it.text) for it in some] for some in moments(Record(game, NAMES)))
    assert hard[0].startswith("Move 4: One had no token left, and could see that Three's green 1")
    assert hard[1].startswith("Move 3: Three pointed One to a card. It was red 3")
    assert clicked == ["Move 1: One's clue to Two led to two plays, red 1 and blue 1."]
    assert silent[0].startswith("Move 4: One lost the only red 3")


def test_replay_reviews(hanabi, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps({"deck": DECK, "moves": ["discard a"] * 9}))
    assert json.loads(hanabi("replay", "--review", "--json", "game.json").stdout)["best_score"] == 9
    assert (
        "The team scored 0. With every card known, this deal allowed 9."
        in hanabi("replay", "--review", "game.json").stdout
    )


@given(whole_games(any_rules(most_cards=12)), st.data())
def test_the_aid_allows_exactly_the_cards_of_some_possible_hand(games, data):
    game = data.draw(st.sampled_from(games))
    view = game.view(data.draw(st.sampled_from(game.rules.seats)))
    dealt = list(islice(permutations(view.unseen().elements(), len(view.own)), 20_001))
    assume(len(dealt) <= 20_000)
    hands = [hand for hand in dealt if all(map(Told.allows, view.own, hand))]
    for slot in range(len(view.own)):
        allowed = {
            card for card in game.rules.cards if not why_not_card(view, slot, card, "123456")
        }
        assert allowed == {hand[slot] for hand in hands}


@pytest.mark.parametrize(
    ("slot", "card", "reason"),
    [
        (0, "B1", "You were told that it is green."),
        (1, "G4", "A clue about green did not mark it."),
        (0, "G3", "In sight: Three holds it."),
    ],
)
def test_the_aid_explains_itself(slot, card, reason):
    view = played("R1 B1 | G2 B2 | R2 G3", "clue 2 green").view(2)
    assert str(why_not_card(view, slot, Card.parse(card), NAMES)) == reason
