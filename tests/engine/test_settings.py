import pytest

from tests.games import DECK
from three_card_hanabi.engine import BadDeck, BadRules, Game, Rules, read_rules


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 7}, "players must be a whole number from 2 to 6"),
        ({"lives": True}, "lives must be"),
        ({"clue_tokens": 2.5}, "clue_tokens must be"),
        ({"copies": []}, "copies must"),
        ({"copies": [4]}, "copies must"),
        ({"empty_clues": 1}, "empty_clues must be true or false"),
        ({"ending": "never"}, "ending must be one-more-turn or play-out"),
        ({"hand_size": 5}, "3 players with 5 cards each need 15 cards, but the deck has 12"),
        ({"live": 2}, "Did you mean lives"),
        ({"colors": 4, "colours": 5}, "colours is given twice"),
    ],
)
def test_impossible_settings_are_refused_by_name(settings, message):
    with pytest.raises(BadRules, match=message):
        read_rules(settings)


def test_settings_are_read_as_people_type_them():
    typed = {"Colors": "4", "clue-tokens": " 2", "copies": "2,1", "empty clues": "TRUE"}
    assert read_rules(typed) == Rules(colours=4, clue_tokens=2, copies=(2, 1), empty_clues=True)


@pytest.mark.parametrize(("players", "hand_size"), [(2, 5), (3, 5), (4, 4), (5, 4), (6, 3)])
def test_classic_deals_smaller_hands_to_more_players(players, hand_size):
    rules = read_rules({"players": players}, "classic")
    assert (rules.hand_size, len(rules.cards), rules.max_score) == (hand_size, 50, 25)


def test_the_sheet_is_scored_out_of_9_unless_it_is_played_out():
    assert (Rules().max_score, Rules(ending="play-out").max_score) == (9, 12)


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (DECK[1:], "R1 is missing"),
        (["B1", *DECK[1:]], "B1 is repeated .* and R1 is missing"),
        ([*DECK, "Y1"], "Y1 is not in this game"),
        (["X1", *DECK[1:]], '"X1" is not a card'),
    ],
)
def test_a_wrong_deck_is_refused_by_card(deck, message):
    with pytest.raises(BadDeck, match=message):
        Game.deal(Rules(), deck)
