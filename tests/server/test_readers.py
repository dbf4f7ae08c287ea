"""Who may read a game's names and answers, and taking them back."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from tests.server.test_keeping import run_upkeep, started
from tests.servers import Seat, Teacher, play_out, refusal
from three_card_hanabi.play.room.finished import FinishedGame
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.server.storage.database import FILE, reader
from three_card_hanabi.server.storage.export import Export
from three_card_hanabi.server.storage.store import open_store
from three_card_hanabi.text import english, language_for

NAME, WORDS = "Zebedee", "xylophone"


@pytest.fixture
def store(tmp_path):
    with open_store(tmp_path) as store:
        yield store


def ask(server, key, method, path, **body):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return server.http.request(method, f"/api{path}", json=body or None, headers=headers)


def finish(room, keys):
    """Returns the review's id. The first key's holder writes an answer."""
    while not (game := room.table.game).outcome:
        key = next(it for it in keys if room.seat_of(it) == game.to_move)
        room.move(key, game.turn, "discard a")
    room.answer(keys[0], room.table.game_number, 0, f"{WORDS} {room.table.game_number}")
    return room.table.review


def three_people(tables):
    room, key = tables.start_table(NAME, Variant())
    return room, [key, room.join("Two"), room.join("Three")]


def on_disk(folder):
    files = b"".join(file.read_bytes() for file in folder.glob(f"{FILE}*"))
    return [word for word in (NAME, WORDS) if word.encode() in files]


def test_only_a_players_key_opens_the_answers(server):
    one, two, _ = seats = server.full_table()
    play_out(seats)
    review = f"/reviews/{one.view()['ending']['review']}"
    assert ask(server, None, "GET", review).json()["withheld"] == []
    one.ask("PUT", "/answers/0", game=1, text=WORDS)
    others = [server.start_table().key, Teacher(server).key]
    for key in (None, *others):
        seen = ask(server, key, "GET", review)
        assert (WORDS in seen.text, seen.json()["withheld"]) == (False, ["answers"])
    assert WORDS not in one.visitor.ask("GET").text
    found = ask(server, None, "POST", f"{review}/keys", keys=[*others, two.key]).json()
    assert (found["key"], [it["name"] for it in found["writers"]]) == (two.key, ["Two"])
    assert WORDS in ask(server, two.key, "GET", review).text


@pytest.mark.parametrize("expired", [False, True])
def test_a_key_follows_its_player_through_rematches_and_to_a_new_device(store, expired):
    tables, reviews = started(store).tables, []
    room, keys = three_people(tables)
    for game in (1, 2, 3):
        reviews.append(finish(room, keys))
        for key in keys:
            room.want_rematch(key, game)
    moved = room.use_link(room.make_link(keys[0]))
    if expired:
        tables.close()
        store.expire_table(room.table.code)
    for number, review in enumerate(reviews, start=1):
        game = FinishedGame(tables, review)
        assert [game.own_answers(it)["name"] for it in (moved, *keys[1:])] == [NAME, "Two", "Three"]
        assert game.own_answers(moved)["answers"][0] == f"{WORDS} {number}"
        assert not game.reader(keys[0]).sees_answers


def test_a_classs_names_need_one_of_its_keys_and_its_answers_the_tables_or_the_teachers(server):
    teacher = Teacher(server)
    keys = teacher.admit(NAME, *"BCDEF")
    teacher.ask("POST", "/rounds").raise_for_status()
    seats = [teacher.seat(key) for key in keys]
    table = seats[0].code
    ours, neighbour = [it for it in seats if it.code == table], seats[-1].key
    assert [it["name"] for it in seats[0].visitor.view()["players"]] == [
        "Seat 1",
        "Seat 2",
        "Seat 3",
    ]
    assert not {"hands", "ending"} & Seat(server, table, neighbour).view().keys()
    play_out(ours)
    seats[0].ask("PUT", "/answers/0", game=1, text=WORDS).raise_for_status()
    teacher.ask("POST", "/rounds/end").raise_for_status()
    review = f"/reviews/{seats[0].view()['ending']['review']}"
    projector = teacher.ask("GET", "/board").json()["projector"]

    for key, names, answers in [
        (None, False, False),
        (projector, True, False),
        (neighbour, True, False),
        (ours[1].key, True, True),
        (teacher.key, True, True),
    ]:
        with Seat(server, table, key).watch() as watching:
            views = [watching.text()]
        views += [ask(server, key, "GET", path).text for path in (f"/tables/{table}", review)]
        records = [
            ask(server, key, "GET", f"{it}/record").text for it in (f"/tables/{table}", review)
        ]
        assert {(NAME in it, WORDS in it) for it in views} == {(names, answers)}
        assert {(NAME in it, "deck" in it) for it in records} == {(names, True)}

    another_teacher = Teacher(server).key
    assert NAME not in ask(server, another_teacher, "GET", review).text
    assert refusal(Seat(server, table, another_teacher).ask("GET")) == (401, "wrong-key")
    held = [another_teacher, projector, teacher.key]
    found = ask(server, None, "POST", f"{review}/keys", keys=held).json()
    assert found == {"key": teacher.key, "writers": []}
    assert refusal(ask(server, teacher.key, "POST", f"{review}/withdraw")) == (401, "wrong-key")


@pytest.mark.parametrize("since", ["nothing", "a rematch", "expiry"])
def test_a_withdrawal_leaves_nothing_in_that_game_or_its_export(store, since):
    tables = started(store).tables
    room, keys = three_people(tables)
    review = finish(room, keys)
    room.answer(keys[1], 1, 0, "Stays")
    pseudonym = room.table.player(1).pseudonym
    if since == "a rematch":
        for key in keys:
            room.want_rematch(key, 1)
    elif since == "expiry":
        tables.close()
        store.expire_table(room.table.code)

    for key, tag in [(keys[0], "en"), (keys[0], "en"), (keys[2], "en"), (keys[2], "de")]:
        FinishedGame(tables, review).withdraw(key, language_for(tag))
    (line,) = Export(store.folder, pytest.fail, names=True, answers=True).lines()
    game = json.loads(line)
    assert (game["players"], pseudonym in line) == (["Anonymous", "Two", "Anonym"], False)
    assert [(it["seat"], it["text"]) for it in game["answers"]] == [(2, "Stays")]
    assert {it["person"] for it in game["turns"] if it["seat"] == 1} == {game["seats"][0]["person"]}
    store.drop_old_copies()
    assert on_disk(store.folder) == ([NAME] if since == "a rematch" else [])  # Game 2 has it.


def test_a_withdrawal_is_told_to_the_table_and_a_teachers_rename_does_not_undo_it(start_server):
    teacher = Teacher(server := start_server())
    mine, theirs = teacher.admit(NAME, "Two")
    teacher.ask("POST", "/rounds")
    teacher.ask("POST", "/rounds/end")
    one, two = teacher.seat(mine), teacher.seat(theirs)
    one.ask("PUT", "/answers/0", game=1, text=WORDS).raise_for_status()
    review = f"/reviews/{one.view()['ending']['review']}"
    with two.watch() as watching:
        assert NAME in watching.text()
        ask(server, mine, "POST", f"{review}/withdraw").raise_for_status()
        told = watching.until(lambda view: not view["ending"]["answers"])
    assert NAME not in json.dumps(told)
    assert on_disk(server.data) == [NAME]  # They are still in the class.
    teacher.ask("PATCH", "/students/1", name="Zeb").raise_for_status()
    assert ask(server, teacher.key, "GET", review).json()["names"][0] == "Anonymous"


@pytest.mark.parametrize("restarted", [False, True])
def test_erased_words_leave_the_disk_once_a_reader_lets_go(store, monkeypatch, caplog, restarted):
    services = started(store)
    room, keys = three_people(services.tables)
    review = finish(room, keys)
    with closing(reader(store.folder / FILE)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM games").fetchall()
        FinishedGame(services.tables, review).withdraw(keys[0], english())
        store.drop_old_copies()
        assert (on_disk(store.folder), "Erased words" in caplog.text) == ([NAME, WORDS], True)
    if restarted:
        store = type(store)(store._database, store.folder / FILE)
    run_upkeep(started(store), monkeypatch, days_ahead=0)
    assert on_disk(store.folder) == []


def test_a_changed_variant_leaves_no_old_wording_in_the_game(store):
    room, key = started(store).tables.start_table("One", Variant(title=WORDS))
    review = finish(room, [key, room.join("Two"), room.join("Three")])
    store.save(replace(room.table, variant=Variant()))
    assert store.load_review(review).variant.title is None
