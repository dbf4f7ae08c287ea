"""The data set: what it says of each game, and what it must not."""

import asyncio
import json
import re
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.play.in_memory import RightHere
from tests.research.test_sit import until
from tests.server.test_keeping import differences
from tests.servers import Teacher, play_out
from three_card_hanabi import HanabiError, Record, Rules, load_record
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room.finished import FinishedGame
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.room.tables import Tables
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.play.views.reviews import keep_upload
from three_card_hanabi.server.storage import export
from three_card_hanabi.server.storage.database import FILE, open_database
from three_card_hanabi.server.storage.store import open_store

STORED = Path(__file__).parents[1] / "stored"
TWO = Variant(Rules(players=2))
RECORD_FIELDS = {"format", "rules", "deck", "moves", "stopped", "house_rules", "talking"}


def exported(folder, **asked):
    return [json.loads(line) for line in export.Export(folder, pytest.fail, **asked).lines()]


def of_turns(game, field):
    return [turn and turn[field] for turn in game["turns"]]


@contextmanager
def running(folder, work=None):
    """A server's tables, without its routes."""
    with open_store(folder) as store:
        tables = Tables(store, work or RightHere(), Pace(bot_pause=0, away_after=0))
        yield tables
        tables.close()


def in_a_loop(test):
    return lambda tmp_path: asyncio.run(test(tmp_path))


async def discard(room, *keys, until_turn=None):
    by_seat = {room.seat_of(key): key for key in keys}
    while room.table.on_turn and (game := room.table.game).turn != until_turn:
        if room.table.bot_to_move:
            await asyncio.sleep(0)
        else:
            room.move(by_seat[game.to_move], game.turn, "discard a")


def two_people(tables, variant=TWO):
    room, key = tables.start_table("Ada", variant)
    return room, key, room.join("Bea")


@in_a_loop
async def test_each_move_says_who_made_it_stand_ins_included(folder):
    with running(folder) as tables:
        room, key = tables.start_table("Ada", Variant(Rules(lives=5)))
        room.add_bot(key, "simple")
        remote = room.join_as_bot("mine:Bot", "")
        await discard(room, key, remote, until_turn=3)
        room.hand_to_bot(remote, 1)
        await discard(room, remote, until_turn=5)
        room.take_back(key, 1)
        await discard(room, key, remote)
        room.join_as_bot("mine:Later", "", remote)
    (game,) = exported(folder, bot_names=True)
    ada = game["seats"][0]["person"]
    assert game["seats"] == [
        {"person": ada, "bot": None, "remote": False},
        {"person": None, "bot": "simple", "remote": False},
        {"person": None, "bot": "mine:Bot", "remote": True},
    ]
    assert of_turns(game, "bot")[:7] == [
        None, "simple", "mine:Bot", "partner", "simple", "mine:Bot", None,
    ]  # fmt: skip
    assert of_turns(game, "person")[:7:3] == [ada, None, ada]
    assert of_turns(game, "seat")[:4] == [1, 2, 3, 1]
    assert (game["mode"], game["game"], game["deck_chosen"]) == ("game", 1, False)


@in_a_loop
async def test_a_scripted_move_and_one_made_for_a_failed_bot_are_not_the_bots(folder):
    class Failing:
        async def run(self, *_):
            raise TimeoutError

    with running(folder) as tables:
        room, key = tables.start_lesson("Ada")
        while room.table.on_turn:
            if not room.table.bot_to_move:
                room.move(key, room.table.game.turn, room.table.mode.moves[room.table.game.turn])
            await asyncio.sleep(0)
    with running(folder, Failing()) as tables:
        room, key = tables.start_table("Ada", TWO)
        room.add_bot(key, "partner")
        await discard(room, key)
    lesson, failed = exported(folder)
    assert (lesson["mode"], set(of_turns(lesson, "bot"))) == ("lesson", {None, "script"})
    assert set(of_turns(failed, "bot")) == {None, "fallback"}


@in_a_loop
async def test_a_moves_time_is_measured_but_not_across_a_restart(folder):
    with running(folder) as tables:
        room, *keys = two_people(tables)
        await discard(room, *keys, until_turn=1)
        began = time.monotonic()
        await asyncio.sleep(0.06)
        await discard(room, *keys, until_turn=2)
    with running(folder) as tables:
        await discard(tables.room(room.table.code), *keys)
    seconds = of_turns(exported(folder)[0], "seconds")
    assert seconds[1] >= 0.05
    assert sum(seconds[3:]) <= time.monotonic() - began
    assert [turn for turn, it in enumerate(seconds) if it is None] == [2]


@in_a_loop
async def test_a_hint_counts_only_on_the_turn_that_it_was_given_for(folder):
    class Slow(RightHere):
        async def run(self, job, *arguments):
            await asyncio.sleep(0)
            return job(*arguments)

    with running(folder, Slow()) as tables:
        room, key = tables.start_table("Ada", TWO)
        keys = key, room.join_as_bot("mine:Bot", "")
        given = await room.hint(key)
    with running(folder, Slow()) as tables:
        room = tables.room(room.table.code)
        await discard(room, *keys, until_turn=1)
        with pytest.raises(Refusal):
            await room.hint(key)
        await discard(room, *keys, until_turn=2)
        too_late = asyncio.create_task(room.hint(key))
        await asyncio.sleep(0)
        await discard(room, *keys, until_turn=4)
        await too_late
        await discard(room, *keys, until_turn=6)
        await room.hint(key)
        room.hand_to_bot(keys[1], 1)  # So it was not the person who moved.
        await discard(room, *keys)
    first, *others = of_turns(exported(folder)[0], "hint")
    assert (first, set(others)) == (given["move"], {None})


@in_a_loop
async def test_practice_claims_nothing_of_the_moves_it_began_with_and_an_upload_is_no_game(folder):
    record = load_record(STORED / "format-1" / "finished.json")
    with running(folder) as tables:
        keep_upload(tables.storage, record)
        room, key = tables.start_practice("Ada", Variant(record.game.rules), record.game, 3, 1)
        await discard(room, key)
        two_people(tables)  # Unfinished.
    (game,) = exported(folder)
    assert (game["mode"], game["deck_chosen"]) == ("practice", True)
    assert game["turns"][:3] == [None] * 3
    assert all(game["turns"][3:])
    assert len(game["turns"]) == len(game["moves"])


@in_a_loop
async def test_a_pseudonym_lasts_as_long_as_its_table_and_nothing_else_names_anyone(folder):
    variant = Variant(Rules(players=2), "Ada’s rules", ("Why?",), ("No sighing.",))
    with running(folder) as tables:
        room, ada, bea = two_people(tables, variant)
        await discard(room, ada, bea)
        first_review = room.table.review
        for key in (ada, bea):
            room.want_rematch(key, 1)
        FinishedGame(tables, first_review).write_answer(bea, 0, "Luck")
    with running(folder) as tables:
        room = tables.room(room.table.code)
        await discard(room, moved := room.use_link(room.make_link(ada)), bea)
        await discard(*two_people(tables))
        tables.storage.expire_table(room.table.code)
    games = exported(folder)
    first, second, elsewhere = ([seat["person"] for seat in game["seats"]] for game in games)
    assert first == second[::-1]
    assert len({*first, *elsewhere}) == 4
    assert games[0]["table"] == games[1]["table"] != games[2]["table"]
    assert [game["game"] for game in games] == [1, 2, 1]

    with_answers, with_names = exported(folder, answers=True), exported(folder, names=True)
    secrets = [ada, bea, moved, first_review, room.table.review, room.table.players[0].key_hash]
    for text in map(json.dumps, (games, with_answers)):
        assert not [it for it in ("Ada", "Bea", f'"{room.table.code}"', *secrets) if it in text]
    assert "Luck" not in json.dumps([games, with_names])
    assert with_answers[0]["answers"] == [{"seat": 2, "question": "Why?", "text": "Luck"}]
    assert (with_names[1]["players"], with_names[1]["title"]) == (["Bea", "Ada"], "Ada’s rules")
    with_all = exported(folder, names=True, answers=True, house_rules=True)
    for game, house_rules in [(games[1], ()), (with_all[1], ("No sighing.",))]:
        opened = Record.from_json(json.dumps(game))
        assert (opened.game, opened.house_rules) == (room.table.game, house_rules)
        assert game["format"] == 2


def test_each_kind_of_written_text_leaves_only_with_its_own_option(hanabi, tmp_path):
    variant = Variant(
        Rules(players=4), "MarkTitle", ("MarkQuestion",), ("MarkRule", "MarkRule too")
    )

    async def play():
        with running(tmp_path / "data") as tables:
            for bots in (["Mark:Bot", "simple", "Mark:Other"], ["Mark:Other"] * 3):
                room, key = tables.start_table("MarkName", variant)
                await discard(room, key, *(room.join_as_bot(bot, "") for bot in bots))
                room.answer(key, 1, 0, "MarkAnswer")
            await discard(*two_people(tables))

    def marks(*options):
        return set(re.findall(r"Mark[\w:]+", hanabi("export", "--data=data", *options).stdout))

    asyncio.run(play())
    assert marks() == set()
    assert marks("--names") == {"MarkName", "MarkTitle"}
    assert marks("--answers") == {"MarkQuestion", "MarkAnswer"}
    assert marks("--house-rules") == {"MarkRule"}
    assert marks("--bot-names") == {"Mark:Bot", "Mark:Other"}
    first, second, _ = games = exported(tmp_path / "data")
    assert [game["house_rule_count"] for game in games] == [2, 2, 0]
    assert of_turns(first, "bot")[:4] == [None, "remote-1", "simple", "remote-2"]
    assert [seat["bot"] for seat in second["seats"]] == [None, *["remote-2"] * 3]


def test_a_class_is_sealed_until_its_round_ends_and_keeps_its_pseudonyms(start_server):
    server = start_server(bot_pause=0, bot_timeout=120)
    teacher = Teacher(server)
    keys = teacher.admit("Ada", "Bea", "Cy", "Di")
    teacher.ask("PATCH", "/students/4", group=2).raise_for_status()
    teacher.ask("POST", "/rounds").raise_for_status()
    play_out([teacher.seat(key) for key in keys[:3]])
    teacher.seat(keys[0]).ask("PUT", "/answers/1", game=1, text="Early").raise_for_status()
    (di := teacher.seat(keys[3])).move("discard a")
    until(di, lambda view: view["turn"] == 3)
    (late,) = teacher.admit("Late")
    di.move("discard a")
    teacher.seat(late).move("discard a").raise_for_status()
    assert exported(server.data, names=True, answers=True) == []

    teacher.ask("POST", "/rounds/end").raise_for_status()
    teacher.ask("PATCH", "/students/1", name="Adele").raise_for_status()
    claim = teacher.claim("Bea", "c" * 32).json()["number"]
    teacher.ask("PUT", f"/claims/{claim}").raise_for_status()
    for path in ("/shuffle", "/rounds", "/rounds/end"):
        teacher.ask("POST", path).raise_for_status()
    games = exported(server.data, names=True, answers=True)
    people = {
        (name, seat["person"])
        for game in games
        for name, seat in zip(game["players"], game["seats"], strict=True)
        if not seat["bot"]
    }
    assert sorted(name for name, _ in people) == ["Adele", "Bea", "Cy", "Di", "Late"]
    assert len({person for _, person in people} - {None}) == 5
    assert [game["round"] for game in games] == [1, 1, 2, 2]
    assert [len({game[it] for game in games}) for it in ("class", "table")] == [1, 4]
    assert [(it["seat"], it["text"]) for it in games[0]["answers"]] == [(1, "Early")]
    assert of_turns(games[1], "bot")[1::3] == ["partner", None]
    assert of_turns(games[1], "person")[4] == dict(people)["Late"]

    teacher.ask("DELETE", "/students/1").raise_for_status()
    assert exported(server.data, names=True, answers=True) == games
    teacher.ask("POST", "/students/1/erase").raise_for_status()
    erased = exported(server.data, names=True, answers=True)
    assert not [it for it in ("Adele", "Early") if it in json.dumps(erased)]
    assert [game["seats"] for game in erased] == [game["seats"] for game in games]


@pytest.mark.parametrize("upgraded", [False, True])
def test_every_kind_of_table_is_exported_as_the_release_that_stored_it_did(upgraded, tmp_path):
    shutil.copy((folder := STORED / "format-2-tables") / FILE, tmp_path)
    if upgraded:
        with open_database(tmp_path):
            pass
    games = exported(tmp_path, names=True, answers=True, house_rules=True, bot_names=True)
    lines = (folder / "export.jsonl").read_text(encoding="utf-8").splitlines()
    assert [*differences(games, [json.loads(line) | {"format": 2} for line in lines])] == []


def test_stored_facts_are_exported(tmp_path):
    shutil.copy(STORED / "format-2-studio" / FILE, tmp_path)
    *_, with_bots = exported(tmp_path)
    assert [seat["bot"] for seat in with_bots["seats"]] == [None, "partner", "partner"]
    first = with_bots["turns"][0]
    assert (with_bots["date"], first["seconds"], first["hint"]) == ("2026-12-25", 2.83, "clue 3 1")


@pytest.mark.parametrize(("folder", "answer"), [("format-1", "At the end"), ("format-2", "Early")])
def test_games_stored_earlier_have_no_facts_even_after_an_upgrade(folder, answer, tmp_path):
    shutil.copy(STORED / folder / FILE, tmp_path)
    games = exported(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == [FILE]
    assert (tmp_path / FILE).read_bytes() == (STORED / folder / FILE).read_bytes()
    assert [game.get("stopped", False) for game in games] == [False, True]
    assert all(game.keys() - RECORD_FIELDS == {"score", "house_rule_count"} for game in games)
    texts = [it["text"] for game in exported(tmp_path, answers=True) for it in game["answers"]]
    assert texts == [answer, "=1+1"]

    async def play_on(code, key):
        with running(tmp_path) as tables:
            await discard(room := tables.room(code), key)
            room.want_rematch(key, room.table.game_number)
            await discard(room, key)

    notes = json.loads((STORED / folder / "expected.json").read_text(encoding="utf-8"))
    asyncio.run(play_on(*notes["on turn"]))
    *earlier, new = exported(tmp_path)
    assert ["turns" in game for game in earlier] == [False] * 3
    assert sorted(bool(seat["person"]) for seat in new["seats"]) == [False, False, True]


def test_facts_as_format_2_stores_them_are_read(tmp_path):
    shutil.copy(STORED / "format-2" / FILE, tmp_path)
    facts = """{"mode": "class", "deck_chosen": true, "table": "t", "classroom": "c", "round": 1,
        "date": "2026-12-25", "hint": null, "moves": [["p", null, false, 1.5, "play a"]],
        "seats": [["p", null, false], [null, "partner", false], [null, "mine:Bot", true]]}"""
    with open_database(tmp_path) as database, database:
        database.execute("UPDATE games SET facts = ? WHERE instr(record, 'stopped')", [facts])
    game = exported(tmp_path, bot_names=True)[1]
    person = {"person": "p", "bot": None, "remote": False}
    assert game["turns"] == [{"seat": 1, **person, "seconds": 1.5, "hint": "play a"}]
    assert game["seats"][::2] == [person, {"person": None, "bot": "mine:Bot", "remote": True}]
    assert [game[it] for it in ("table", "class", "round", "date")] == ["t", "c", 1, "2026-12-25"]


@in_a_loop
async def test_an_export_that_is_kept_waiting_holds_no_lock_and_gives_each_game_once(folder):
    with running(folder) as tables, pytest.MonkeyPatch.context() as patch:
        patch.setattr(export, "ROWS_AT_A_TIME", 2)
        played = [two_people(tables) for _ in range(5)]
        for table in played:
            await discard(*table)
        lines = export.Export(folder, pytest.fail).lines()
        first = next(lines)
        for room, key, _ in played:
            room.answer(key, 1, 0, "Written meanwhile")
        with closing(sqlite3.connect(folder / FILE, timeout=0)) as database:
            assert database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)
        decks = [Record.from_json(line).game.deck for line in (first, *lines)]
    assert decks == [room.table.game.deck for room, *_ in played]


@pytest.fixture
def stored(tmp_path):
    async def play():
        with running(tmp_path / "data") as tables:
            for _ in range(12):
                await discard(*two_people(tables))
            two_people(tables)

    asyncio.run(play())
    return tmp_path / "data"


def test_a_damaged_row_is_reported_and_the_rest_are_written(stored, hanabi):
    with closing(sqlite3.connect(stored / FILE)) as database, database:
        database.execute("UPDATE games SET record = substr(record, 9) WHERE rowid = 2")
        database.execute("UPDATE games SET facts = '{}' WHERE rowid = 3")
        database.execute("UPDATE games SET sheet = CAST(x'ff' AS TEXT) WHERE rowid = 5")
    done = hanabi("export", f"--data={stored}")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 9)
    *faults, summary, in_play = done.stderr.splitlines()
    assert sorted(line.split()[1] for line in faults) == ["2", "3", "5"]
    assert summary == "Exported 9 finished games."
    assert in_play.startswith("Left out 1 still in play")


def test_a_damaged_page_of_the_file_costs_only_its_own_games(stored):
    whole, data = exported(stored), bytearray((stored / FILE).read_bytes())
    page = data.index(whole[5]["table"].encode()) // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    (stored / FILE).write_bytes(data)
    faults = []
    kept = [json.loads(line) for line in export.Export(stored, faults.append).lines()]
    assert kept == [game for game in whole if game["table"].encode() in data]
    assert len(kept) + len(faults) == len(whole) > len(kept) >= 8


def test_a_line_opens_as_a_file_and_the_whole_data_set_says_why_it_does_not(stored, tmp_path):
    lines = [*export.Export(stored, pytest.fail).lines()]
    (file := tmp_path / "games.jsonl").write_text(lines[0], encoding="utf-8")
    assert load_record(file).game.outcome
    file.write_text("".join(lines), encoding="utf-8")
    with pytest.raises(HanabiError, match="one on each line"):
        load_record(file)


def test_bad_input_is_refused_and_no_file_is_harmed(stored, hanabi):
    Path("old.jsonl").write_text("old")
    Path("other").mkdir()
    Path("other", FILE).write_text("Not a database. " * 20)
    for arguments, cause in [
        (["--data=nowhere", "-o", "old.jsonl"], f"there is no {FILE} in nowhere"),
        ([f"--data=data/{FILE}"], "is a file. Give --data the folder"),
        (["--data=other", "-o", "old.jsonl"], "not a database"),
        (["--data=data", "-o", f"other/../data/{FILE}"], "the server's own file"),
    ]:
        done = hanabi("export", *arguments)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert (Path("old.jsonl").read_text(), len(exported(stored))) == ("old", 12)
    assert not Path("nowhere").exists()
