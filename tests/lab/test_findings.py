"""What the lab page makes of its figures, and how it keeps them."""

import pytest

from three_card_hanabi import Rules
from three_card_hanabi.lab.findings import Findings
from three_card_hanabi.lab.tally import Figure, Tally
from three_card_hanabi.server.storage import lab_store
from three_card_hanabi.server.storage.lab_store import LabStore

SIXES = Tally((0, 0, 0, 0, 0, 0, 4), moves=60, turns=60, out_of_tokens=3, out_of_lives=1)
SEVENS = Tally((0, 0, 0, 0, 0, 0, 0, 4))


def findings(known_deck=8.0, open_hands=7.75, first_move=7.5, **settings):
    means = {"known-deck": known_deck, "open-hands": open_hands, "first-move": first_move}
    bounds = {name: mean and Figure(mean, exact=True) for name, mean in means.items()}
    return Findings(Rules(**settings), {"partner": SIXES, "team": SEVENS}, {"team": 1.5}, bounds)


def test_people_are_measured_by_partner_against_what_the_deals_allow():
    people = {"bot": "partner", "share": 0.75, "turns": 15}
    assert findings().figures()["people"] == people | {"out_of_tokens": 0.75, "out_of_lives": 0.25}


def test_what_does_not_apply_or_is_out_of_reach_is_not_filled_in():
    people = findings(known_deck=None, actions="clue-then-play").figures()["people"]
    assert (people["share"], people["out_of_tokens"]) == (None, None)


@pytest.mark.parametrize(
    ("changes", "price"),
    [
        ({}, (0.25, 0.75, "open-hands")),
        ({"open_hands": None, "first_move": None}, (None, 1, "known-deck")),
        ({"open_hands": 7, "first_move": 6.75}, (0.25, 0.25, "open-hands")),  # A lucky sample.
        ({"own_cards": "open"}, (0, 0, "open-hands")),
    ],
)
def test_the_price_of_silence_is_a_range(changes, price):
    silence = findings(**changes).figures()["silence"]
    assert (silence["at_least"], silence["at_most"], silence["bound"]) == price


def test_findings_are_kept_by_rules_and_edition(tmp_path, monkeypatch):
    store, found = LabStore(tmp_path / "lab"), findings(copies=[2, 1], own_cards="numbers")
    store.save(found)
    assert (store.load(found.rules), store.load(Rules())) == (found, Findings(Rules()))
    monkeypatch.setattr(lab_store, "edition", lambda: "a later one")
    assert store.load(found.rules) == Findings(found.rules)


def test_a_damaged_file_or_a_folder_that_cannot_be_made_only_costs_time(tmp_path, caplog):
    store = LabStore(tmp_path)
    store.save(findings())
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:50])
    assert store.load(Rules()) == Findings(Rules())
    LabStore(file / "lab").save(findings())
    assert "not being kept" in caplog.text


def test_only_so_many_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(lab_store, "MOST_KEPT", 2)
    for lives in (1, 2, 3):
        LabStore(tmp_path).save(findings(lives=lives))
    assert len(list(tmp_path.iterdir())) == 2
