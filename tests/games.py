"""Positions for tests: written out, taken from the shared cases, or drawn by Hypothesis."""

import json
import os
from collections import Counter
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import strategies as st

from three_card_hanabi.engine import Card, Ending, Game, Rules
from three_card_hanabi.engine.settings import ABOUT_TALKING, SETTINGS

SHARED = Path(__file__).resolve().parents[2] / "shared"

SWITCHES = [key for key, setting in SETTINGS.items() if setting.control == "switch"]
DECK = ["R1", "B1", "G1", "R2", "B2", "G2", "R3", "B3", "G3", "R4", "B4", "G4"]


def cards(text):
    return tuple(Card.parse(card) for card in text.replace("|", " ").split())


def played(top, *moves, **settings):
    """The game after these moves. `top` is the top of the deck; the rest follows in order."""
    rules = Rules(**settings)
    rest = (Counter(rules.cards) - Counter(cards(top))).elements()
    return reduce(Game.after, moves, Game.deal(rules, [*cards(top), *rest]))


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def shared(name):
    if not SHARED.exists():
        missing("the shared files are not in ../shared")
    return SHARED / name


def shared_cases(name):
    cases = [json.loads(line) for line in shared(f"cases/{name}").read_text().splitlines()]
    assert cases
    return cases


@st.composite
def any_rules(draw, most_cards=90):
    colours = draw(st.integers(1, min(6, most_cards // 2)))
    copies = draw(
        st.lists(st.integers(1, 3), min_size=1, max_size=5).filter(
            lambda copies: 1 < sum(copies) * colours <= most_cards
        )
    )
    size = colours * sum(copies)
    players = draw(st.integers(2, min(6, size)))
    switches = {switch: draw(st.booleans()) for switch in SWITCHES}
    talking = {
        key: draw(st.sampled_from(type(SETTINGS[key].default))) for key in sorted(ABOUT_TALKING)
    }
    switches["empty_clues"] &= talking["clue_marks"] != "one"
    return Rules(
        players=players,
        colours=colours,
        copies=copies,
        hand_size=draw(st.integers(1, min(6, size // players))),
        clue_tokens=draw(st.integers(0, 12)),
        lives=draw(st.integers(1, 5)),
        ending=draw(st.sampled_from(Ending)),
        **switches,
        **talking,
    )


@st.composite
def whole_games(draw, rules=None):
    """Every position of a game under any rules. Good plays are favoured, so that rows fill."""
    rules, rng = (
        draw(any_rules() if rules is None else rules),
        draw(st.randoms(use_true_random=True)),
    )
    games = [Game.deal(rules, rng.sample(rules.cards, len(rules.cards)))]
    luck = draw(st.sampled_from([0, 0.5, 1]))
    # Each move but a clue uses up a card, and each card wins back at most one token.
    for _ in range(2 * len(rules.cards) + rules.clue_tokens):
        if (game := games[-1]).outcome:
            break
        hand, legal = game.hand(game.to_move), game.view(game.to_move).legal_moves
        plays = [move for move in legal if move.kind == "play"]
        good = [move for move in plays if game.board.fits(hand[move.slot])]
        careful = good or legal[len(plays) :] or legal
        games.append(game.after(rng.choice(careful if rng.random() < luck else legal)))
    return games


def hidden_cards_swapped(game, seat, rng):
    """The same moves, with that seat's cards and the pile shuffled together."""
    deck, told = list(game.deck), {card.id: card for card in game.board.told(seat)}
    hidden = [*told, *range(len(deck) - len(game.pile), len(deck))]
    for _ in range(4 * len(hidden)):
        i, j = rng.choice(hidden), rng.choice(hidden)
        # What it was told, or can see of its own cards, must stay true.
        if all(at not in told or told[at].allows(deck[by]) for at, by in [(i, j), (j, i)]):
            deck[i], deck[j] = deck[j], deck[i]
    return reduce(Game.after, game.moves, Game.deal(game.rules, deck))
