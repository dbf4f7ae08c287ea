import pytest

from tests.games import DECK
from three_card_hanabi.engine import BadDeck, BadRules, Game, Rules, read_rules
from three_card_hanabi.engine.how_to_play import how_to_play
from three_card_hanabi.engine.setting_kinds import shown
from three_card_hanabi.engine.settings import SETTINGS, ranges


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


def test_the_usual_game_is_scored_out_of_9_unless_it_is_played_out():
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


def test_the_table_and_the_rules_have_the_same_settings_each_in_its_own_order():
    switches = ["discard_at_full_tokens", "token_for_finished_row", "empty_clues"]
    switches.append("zero_on_last_life")
    talking = ["clue_about", "clue_marks", "own_cards", "actions"]
    form = ["players", "hand_size", "clue_tokens", "lives", "colours", "copies", "ending"]
    saved = ["players", "colours", "copies", "hand_size", "clue_tokens", "lives"]
    assert list(SETTINGS) == [*talking, *form, *switches]
    assert list(Rules().settings()) == [*saved, *switches, "ending", *talking]


@pytest.mark.parametrize("key", SETTINGS)
def test_every_value_of_a_setting_can_be_typed_and_put_into_words(key):
    setting = SETTINGS[key]
    unlisted = {"switch": [True, False], "copies": [[3], [1, 1], [2, 2], [3, 3], [3, 2, 1]]}
    values = unlisted.get(setting.control) or [value for value, _ in setting.options()]
    said = set()
    for value in values:
        rules = read_rules({"colours": 6, "hand_size": 1, "copies": [3, 3], key: shown(value)})
        assert rules.settings()[key] == value
        said |= {str(setting.badge(value)), str(setting.phrase(value))}
        assert all(str(lead) and str(rest) for lead, rest in how_to_play(rules, talking=False))
    assert len(said) == 2 * len(values)


@pytest.mark.parametrize(
    ("key", "value", "badge"),
    [
        ("lives", 2, "Lives: 2"),
        ("copies", [1] * 5, "Numbers 1 to 5, one of each card"),
        ("copies", [2], "Each colour has two 1s"),
        ("copies", (3, 2, 1), "Each colour has three 1s, two 2s and one 3"),
        ("ending", "play-out", "Play goes on until every hand is empty"),
        ("empty_clues", True, "A clue may mark no card"),
        ("empty_clues", False, "A clue may mark no card: no"),
        ("discard_at_full_tokens", False, "No discards with every token in"),
    ],
)
def test_a_changed_rule_has_a_badge(key, value, badge):
    assert str(SETTINGS[key].badge(value)) == badge


def test_the_ranges_are_those_of_the_rules():
    counts = {"players": (2, 6), "colours": (1, 6), "hand_size": (1, 6), "clue_tokens": (0, 12)}
    assert ranges() == counts | {"lives": (1, 5), "numbers": (1, 5), "copies": (1, 3)}
