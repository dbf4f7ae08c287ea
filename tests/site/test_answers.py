"""The site calls each kind of route with what it asks for."""

import json
import subprocess
import sys

from tests.games import DECK
from tests.server.world import RECORD, RULES


def test_a_game_is_played_answered_and_downloaded(new_tab):
    def ask(*request):
        return new_tab().ask(*request)  # All that a new tab knows has been through the store.

    first = ask("POST", "/tables", RULES | {"name": "A", "deck": DECK, "teammates": ["B", "C"]})
    keys = [ticket["key"] for ticket in (first, *first["teammates"])]
    view = ask("GET", table := f"/tables/{first['code'][:3]}%20{first['code'][3:]}")
    assert (view["seat"], view["lives"]) == (None, 2)
    while view["to_move"]:
        move = {"turn": view["turn"], "move": "play b"}
        view = ask("POST", f"{table}/moves", move, keys[view["to_move"] - 1])
    ask("PUT", f"{table}/answers/0", {"game": 1, "text": "Luck"}, keys[0])
    review = f"/reviews/{view['ending']['review']}"
    assert ask("GET", f"{review}/answers", None, keys[0])["answers"] == ["Luck"]
    ok, record, name = new_tab().send("GET", f"{table}/record", b"", keys[0])
    assert (ok, json.loads(record)["deck"], name) == (True, DECK, f"hanabi-{first['code']}-1.json")


def test_a_file_is_taken_and_refused_in_the_readers_language(new_tab):
    review = new_tab().ask("POST", "/reviews", RECORD)["review"]
    assert new_tab().ask("GET", f"/reviews/{review}/record")["moves"] == RECORD["moves"]
    english, japanese = (new_tab().send("POST", "/reviews", b"{", "", tag) for tag in ("en", "ja"))
    faults = [json.loads(content) for _, content, _ in (english, japanese)]
    assert [fault["error"] for fault in faults] == ["bad-record"] * 2
    assert [fault["message"].isascii() for fault in faults] == [True, False]


def test_a_glance_at_a_table_leaves_its_bots_asleep(new_tab):
    path, key = (tab := new_tab()).start_table()
    assert tab.ask("GET", path, key=key)["seat"] == 1
    assert not tab.tab._tables.in_use(path.removeprefix("/tables/"))


def test_damaged_chosen_rules_and_a_servers_routes_are_refused(new_tab):
    assert new_tab().ask("POST", "/rules", {"rules": 7})["error"] == "failed-here"
    assert new_tab().ask("POST", "/classes")["error"] == "needs-server"
    assert new_tab().ask("GET", "/rules")["error"] == "needs-server"


def test_the_site_starts_without_the_libraries_that_it_lacks_or_loads_late():
    script = "import sys, three_card_hanabi.site.answering.tab; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "three_card_hanabi.routes" in loaded
    assert not {"fastapi", "pydantic", "numpy", "markdown_it"} & {*loaded}
