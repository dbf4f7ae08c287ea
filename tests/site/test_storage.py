"""The site keeps what it is given."""

import json

import pytest

from tests.server.test_keeping import STORED, differences
from three_card_hanabi.site.answering import storage


@pytest.mark.parametrize("number", range(1, storage.FORMAT + 1))
def test_what_a_browser_kept_in_each_format_opens_and_plays_on(new_tab, store, number):
    folder = STORED / f"site-format-{number}"
    store.update(json.loads((folder / "shelf.json").read_bytes()))
    notes = json.loads((folder / "expected.json").read_bytes())
    for path, key, expected in notes["answers"]:
        found = json.loads(new_tab().send("GET", path, b"", key, "en")[1])
        assert [*differences(found, expected, path)] == []
    path, key = notes["on turn"]
    assert new_tab().ask("POST", f"{path}/moves", {"turn": 0, "move": "play a"}, key)["turn"] == 1


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda text: text[:50], "unreadable-here"),
        (lambda text: text.replace('"game"', '"chess"'), "unreadable-here"),
        (lambda text: text.replace('{"format": 1', '{"format": 2'), "newer-version"),
        (lambda text: "", "not-in-this-browser"),
    ],
)
def test_a_game_that_cannot_be_read_is_refused_and_left_as_it_is(new_tab, store, change, error):
    (path, key), (other, other_key) = new_tab().start_table(), new_tab().start_table()
    store[path[1:]] = changed = change(store[path[1:]])
    tab = new_tab()
    assert tab.ask("POST", f"{path}/moves", {"turn": 0, "move": "play a"}, key)["error"] == error
    assert store[path[1:]] == changed
    assert tab.ask("GET", other, key=other_key)["seat"] == 1


def test_a_move_that_another_tab_overruled_is_refused(new_tab, store):
    path, key = (tab := new_tab()).start_table()
    store.overruled = True
    assert (
        tab.ask("POST", f"{path}/moves", {"turn": 0, "move": "play a"}, key)["error"] == "stale-tab"
    )
