import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test
from pettingzoo.test.state_test import test_state as state_test
from pettingzoo.test.state_test import test_state_space as state_space_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from tests.games import DECK, any_rules, hidden_cards_swapped, played, whole_games
from three_card_hanabi import HanabiError, IllegalMove, MalformedMove, Rules, simulate
from three_card_hanabi.env import as_bot, env, parts
from three_card_hanabi.env.encoding import encoding_for

GUIDE = (Path(__file__).parents[1] / "docs" / "pettingzoo.md").read_text(encoding="utf-8")
LAYOUT = re.findall(r"(?m)^\| `(\w+)` \| ([a-z][^|]*) \| ([\d, ]+) \|", GUIDE)
POINT_THEN_PLAY = {"clue_marks": "one", "actions": "clue-then-play"}
VARIANTS = [
    {},
    {"preset": "classic", "players": 5},
    {"ending": "play-out", "clue_tokens": 0},
    {"players": 6, "empty_clues": True},
    {"preset": "hint-then-play", "clue_marks": "one", "own_cards": "colours"},
]


def seen_from(game, seat):
    table = env(game.rules)
    table.game = game
    return table.observe(f"player_{seat - 1}")


# It warns of any masked environment that is not on a list of its own.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_it_passes_pettingzoos_own_tests(variant, capsys):
    api_test(env(**variant), num_cycles=200)
    seed_test(lambda: env(**variant), num_cycles=100)
    state_space_test(env(**variant))
    # This one ignores the mask, as PettingZoo's card games allow by this same wrapper.
    state_test(TerminateIllegalWrapper(env(**variant), illegal_reward=0), num_cycles=50)
    assert "Passed API test" in capsys.readouterr().out


@given(any_rules())
@settings(max_examples=30)
def test_the_documented_layout_is_the_real_one(rules):
    table = env(rules)
    table.reset(seed=0)
    sizes = {
        "players": rules.players, "hand": rules.hand_size, "colours": rules.colours,
        "numbers": len(rules.copies), "copies": sum(rules.copies), "tokens": rules.tokens_in_play,
        "lives": rules.lives, "pile": rules.pile_size, "actions": table.action_space("player_0").n,
        "round": rules.players * (2 if rules.clue_then_play else 1),
    }  # fmt: skip
    found = parts(seen := table.observe("player_0"), rules)
    assert [(name, bits.shape) for name, bits in found.items()] == [
        (name, eval(f"({shape},)", sizes)) for name, shape, _ in LAYOUT
    ]
    assert np.array_equal(np.concatenate([*found.values()], axis=None), seen["observation"])


def test_each_part_holds_what_the_docs_say():
    game = played("R1 B2 | G1 G3 | B1 R4", "play a", "play b", "clue 2 green")
    found = {name: bits.tolist() for name, bits in parts(seen_from(game, 2), game.rules).items()}
    assert [np.shape(bits) for bits in found.values()] == [eval(f"({it[2]},)") for it in LAYOUT]
    # Seat 3 holds B1 R4, and seat 1 holds B2 R2.
    assert np.argwhere(found["teammates"]).tolist() == [
        [0, 0, 1, 0], [0, 1, 0, 3], [1, 0, 1, 1], [1, 1, 0, 1],
    ]  # fmt: skip
    assert found["told"][0] == [[0, 0, 1, 1, 1, 1, 1, 1, 0], [1, 1, 0, 1, 1, 1, 1, 0, 0]]
    assert [np.flatnonzero(it).tolist() for it in found["last_moves"]] == [
        [1, 19],
        [13, 18],
        [0, 18],
    ]
    assert found["rows"] == [[1, 0, 0, 0], [0] * 4, [0] * 4]
    assert found["discards"] == [[0] * 4, [0] * 4, [0, 0, 1, 0]]
    assert [found[name] for name in ("clue_tokens", "lives", "pile", "turns_left", "to_move")] == [
        [1, 1, 1, 0], [1, 1, 0], [1, 1, 1, 1, 0, 0], [0, 0, 0], [0, 0, 1],
    ]  # fmt: skip


def test_what_a_seat_sees_of_its_own_cards_is_in_its_told_bits():
    game = played("R1 B2", own_cards="colours")
    found = parts(seen_from(game, 1), game.rules)
    assert found["told"][0].tolist() == [[1, 0, 0, 1, 1, 1, 1, 1, 0], [0, 1, 0, 1, 1, 1, 1, 1, 0]]


def test_a_clue_stays_in_view_after_the_play_that_follows_it():
    game = played("R1 B2 | G1 G3", "clue 2 green b", "play a", **POINT_THEN_PLAY)
    moves = parts(seen_from(game, 2), game.rules)["last_moves"]
    # Seat 1 is two seats on from seat 2. Green is the third feature, and each has two slots.
    assert [np.flatnonzero(it).tolist() for it in moves] == [[], [], [0, 32], [], [], [9, 33]]


@given(whole_games(), st.data(), st.randoms(use_true_random=True))
@settings(max_examples=40)
def test_an_observation_holds_no_hidden_card(games, data, rng):
    game = data.draw(st.sampled_from(games))
    seat = data.draw(st.sampled_from(game.rules.seats))
    one, other = (seen_from(it, seat) for it in (game, hidden_cards_swapped(game, seat, rng)))
    assert all(np.array_equal(one[key], other[key]) for key in one)


@given(any_rules(most_cards=30), st.randoms(use_true_random=True))
@settings(max_examples=150)
def test_the_mask_is_the_legal_moves_and_rewards_add_up_to_the_score(rules, rng):
    table = env(rules)
    table.reset(seed=rng.randrange(1000))
    earned = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        earned[agent] += reward
        legal, allowed = (
            table.game.view(table.game.to_move).legal_moves,
            seen["action_mask"].nonzero()[0],
        )
        assert [encoding_for(rules).moves[table.game.to_move][it] for it in allowed] == legal
        if over:
            table.step(None)
        else:
            table.step(allowed[pick := rng.randrange(len(legal))])
            assert table.game.moves[-1] == legal[pick]
    assert set(earned.values()) == {table.game.score}


def test_a_bad_action_or_setting_is_refused_and_changes_nothing():
    table = env({"Colors": 3}, render_mode="ansi")
    table.reset(options={"deck": DECK})
    before = table.render()
    for action in (-1, 18, 1.5, None, "play a"):
        with pytest.raises(MalformedMove, match="from 0 to 17"):
            table.step(action)
    with pytest.raises(IllegalMove, match="holds no blue card"):
        table.step(5)
    assert table.render() == before
    with pytest.raises(HanabiError, match="Did you mean lives"):
        env(lifes=2)


def test_neither_an_old_mask_nor_an_edited_one_lets_an_illegal_action_through():
    table = env(clue_tokens=1)
    table.reset(options={"deck": DECK})
    table.last()[0]["action_mask"][:] = 1
    with pytest.raises(IllegalMove, match="holds no blue card"):
        table.step(5)
    clue = table.last()[0]["action_mask"].nonzero()[0][-1]
    table.step(clue)
    with pytest.raises(IllegalMove, match="token"):
        table.step(clue)


def test_a_wrapped_function_is_measured_like_any_bot(hanabi, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from three_card_hanabi.env import as_bot\nFirst = as_bot(lambda seen: 0)"
    )
    said = hanabi("simulate", "--bot=mine:First", "--games=40", "--rule=lives=5").stdout
    assert str(simulate(as_bot(lambda seen: 0), 40, rules=Rules(lives=5))) in said
