"""The site keeps what it is given."""

import json

import pytest

from tests.server.test_keeping import STORED, as_stored, differences
from three_card_hanabi.site.answering import storage

FOLDERS = sorted(STORED.glob("site-format-*"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_what_a_browser_kept_in_each_format_opens_and_plays_on(new_tab, store, folder):
    store.update(json.loads((folder / "shelf.json").read_bytes()))
    notes = json.loads((folder / "expected.json").read_bytes())
    for path, key, expected in notes["answers"]:
        found = json.loads(new_tab().send("GET", path, b"", key, "en")[1])
        assert [*differences(found, expected, path)] == []
    path, key = notes["on turn"]
    assert new_tab().ask("POST", f"{path}/moves", {"turn": 0, "move": "play a"}, key)["turn"] == 1


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_what_is_loaded_and_saved_again_keeps_every_stored_field(store, folder):
    def fields(text):
        entry = as_stored(text)
        return entry | {"record": as_stored(entry["record"])}

    store.update(stored := json.loads((folder / "shelf.json").read_bytes()))
    tables, reviews = (browser := storage.BrowserStorage(store)).contents()
    store.clear()
    for table in tables.values():
        browser.save(table)
    for review, game in reviews.items():
        browser.save_review(review, game)
    for name, text in stored.items():
        assert [*differences(fields(store[name]), fields(text), name)] == []


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda text: text[:50], "unreadable-here"),
        (lambda text: text.replace('"game"', '"chess"'), "unreadable-here"),
        (lambda text: text.replace('"name": "Two"', '"name": null'), "unreadable-here"),
        (lambda text: text.replace('"record"', '"lost"'), "unreadable-here"),
        (lambda text: text.replace('"players": [{', '"lost": [{'), "unreadable-here"),
        (lambda text: text.replace('"id": 1', '"id": Infinity'), "unreadable-here"),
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
