"""A name never stops a game, and never means two people."""

import json
import sqlite3
import unicodedata
from contextlib import closing

import pytest

from tests.games import DECK
from tests.servers import Teacher, refusal
from three_card_hanabi import HanabiError
from three_card_hanabi.play.table.names import read_answer, read_name
from three_card_hanabi.server.storage.database import FILE


def names_at(seat):
    return [player["name"] for player in seat.view()["players"]]


def test_namesakes_with_long_names_are_numbered_within_the_limit_and_can_play(server):
    teacher = Teacher(server)
    keys = teacher.admit(*["W" * 39] * 2)
    teacher.ask("POST", "/rounds").raise_for_status()
    teacher.admit("w" * 39)
    assert names_at(teacher.seat(keys[0])) == ["W" * 39, "W" * 38 + " 2", "w" * 38 + " 3"]


def test_a_class_that_was_stored_with_an_overlong_name_can_play(start_server):
    server = start_server()
    teacher, too_long = Teacher(server), "W" * 39 + " 2"
    (key,) = teacher.admit("Short")
    server.kill()
    with closing(sqlite3.connect(server.data / FILE)) as database, database:
        database.execute("UPDATE class_parts SET state = replace(state, 'Short', ?)", [too_long])
    server.start()
    teacher.ask("POST", "/rounds").raise_for_status()
    assert names_at(teacher.seat(key))[0] == too_long


def test_a_bot_gives_up_its_name_to_a_student(server):
    teacher = Teacher(server)
    (key,) = teacher.admit("comet")
    teacher.ask("POST", "/rounds")
    seat = teacher.seat(key)
    assert names_at(seat) == ["comet", "Sparkler", "Rocket"]
    teacher.ask("PATCH", "/students/1", name="ROCKET")
    assert names_at(seat) == ["ROCKET", "Sparkler", "Comet"]
    teacher.admit("Comet")
    assert names_at(seat) == ["ROCKET", "Comet", "Sparkler"]
    teacher.ask("PATCH", "/students/1", name="You")
    assert names_at(seat)[0] == teacher.view(key)["name"] == "You 2"


def test_an_uploaded_game_keeps_what_it_can_of_every_name(server):
    players = ["One\x07\tmore", "\u202e\x00", "T" * 500]
    record = json.dumps({"deck": DECK, "moves": [], "players": players})
    review = server.http.post("/api/reviews", content=record).json()["review"]
    kept = server.http.get(f"/api/reviews/{review}/record").json()
    assert kept["players"] == ["One more", "Seat 2", "T" * 40]


def test_a_table_for_one_device_is_made_whole_or_not_at_all(start_server):
    server = start_server()

    def start(*teammates):
        return server.http.post("/api/tables", json={"name": "One", "teammates": teammates})

    refused = start("Two", "Three" * 9)
    assert (refusal(refused), "ThreeThree" in refused.text) == ((400, "long-name"), True)
    assert refusal(start("Two", "Three", "Four")) == (409, "table-full")
    with closing(sqlite3.connect(server.data / FILE)) as database:
        assert database.execute("SELECT count(*) FROM tables").fetchone() == (0,)
    made = start("Two", "one").json()["teammates"]
    assert [(it["seat"], it["name"]) for it in made] == [(2, "Two"), (3, "one 2")]


@pytest.mark.parametrize("read", [read_name, read_answer])
def test_a_long_run_of_accents_is_refused_without_being_normalised(read, monkeypatch):
    lengths, normalize = [], unicodedata.normalize

    def counted(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", counted)
    with pytest.raises(HanabiError, match="can have up to"):
        read("a" + "\u0301\u0323" * 15_000)
    assert max(lengths) < 2000
