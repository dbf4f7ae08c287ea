import csv
import json

import pytest

from tests.games import shared
from three_card_hanabi import HanabiError, Record
from three_card_hanabi.formats.records import read_record

# In the site's order: red 1 1 1 2 2 3 3 4 4 5, then yellow, green, blue and purple.
DECK = [{"suitIndex": s, "rank": n} for s in range(5) for n in (1, 1, 1, 2, 2, 3, 3, 4, 4, 5)]


def export(*actions, deck=DECK, **options):
    actions = [dict(zip(("type", "target", "value"), it, strict=False)) for it in actions]
    fields = {"players": ["One", "Two", "Three"], "deck": deck, "actions": actions}
    return json.dumps(fields | {"options": options})


def test_every_shared_game_gets_the_sites_score_or_is_refused_by_name(hanabi):
    folder = shared("cases/hanab-live")
    cases = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    done = hanabi("replay", "--json", *(folder / case["file"] for case in cases))
    told = [json.loads(line) for line in done.stdout.splitlines()]
    wanted = [int(case["site_score"]) for case in cases if "may be refused" not in case["note"]]
    assert [(game["score"], game["over"]) for game in told] == [(score, True) for score in wanted]
    assert ("detrimentalCharacters" in done.stderr, "deckPlays" in done.stderr) == (True, True)


def test_the_starting_player_becomes_seat_1_and_keeps_their_cards():
    record = read_record(export((0, 10), (2, 2, 1), (1, 9), startingPlayer=2))
    assert record.players == ("Three", "One", "Two")
    assert [*map(str, record.game.moves)] == ["play a", "clue 1 yellow", "discard e"]
    assert (record.game.score, *map(str, record.game.discards)) == (1, "R5")


def test_a_game_that_was_ended_early_scores_0_and_stays_so_as_our_record():
    game = read_record(export((0, 0), (4, 0, 4))).game
    assert (game.score, game.outcome.reason) == (0, "forfeited")
    assert Record.from_json(Record(game).to_json()).game == game
    assert read_record(export((0, 0))).game.outcome is None


def test_a_speedrun_ends_with_its_first_lost_point():
    moves = (3, 1, 5), (1, 9)
    assert read_record(export(*moves, speedrun=True)).game.outcome.reason == "forfeited"
    assert read_record(export(*moves)).game.outcome is None


def test_the_options_that_we_play_become_settings():
    text = export((2, 1, 4), emptyClues=True, oneLessCard=True, timed=True, allOrNothing=False)
    rules = read_record(text).game.rules
    assert (rules.empty_clues, rules.hand_size) == (True, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (export(variant="Rainbow (6 Suits)", deck=[{"suitIndex": 5, "rank": 1}]), "Rainbow"),
        (export(allOrNothing=True), "allOrNothing"),
        (export(somethingNew=True), "somethingNew"),
        (export(startingPlayer=3), "startingPlayer is 3"),
        (export(deck=DECK[1:]), "R1 is missing"),
        (export((9, 0)), "actions.0.type"),
        (export((0, 5)), "move 1: the player on turn does not hold card 5"),
        (export((3, 4, 1)), "no player 4"),
        (export((2, 1, -1)), "no suit -1"),
        (export((4, 0, 4), (0, 0)), "the game is over"),
    ],
    ids=lambda value: value[:20],
)
def test_what_we_do_not_play_is_refused_by_name(text, cause):
    with pytest.raises(HanabiError, match=cause):
        read_record(text)


def test_the_review_page_takes_an_export(server):
    review = server.http.post("/api/reviews", content=export((0, 0), (5, 0, 10))).json()["review"]
    seen = server.http.get(f"/api/reviews/{review}", timeout=120).json()
    assert (seen["names"][0], seen["summary"][:18]) == ("One", "The team scored 0.")


def test_comments_are_skipped_but_not_inside_names():
    text = export((0, 0)).replace('"One"', r'/* "first",\n */ "O\"//ne /*"')
    record = read_record(f"// It's a \"note.\r\n{text} // The end.")
    assert (record.players[0], record.game.score) == ('O"//ne /*', 1)
    with pytest.raises(HanabiError, match="line 3, column 8"):
        read_record("// One\n/* Two\nand */ ?")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (export().replace("suitIndex", "suit"), "older format"),
        (export((0, 1)).replace('"target"', '"clue": {"type": 0}, "target"'), "older format"),
        (" https://hanab.live/replay/12#3\n", "a link to hanab.live.*hanab.live/export/"),
        ("hanab.live/replay/12", "a link to hanab.live"),
        ("http://127.0.0.1:8710/review/abc", "a link, not a game"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_not_an_export_says_how_to_get_one(text, cause):
    with pytest.raises(HanabiError, match=cause):
        read_record(text)


def test_the_shared_odd_games(hanabi):
    done = hanabi("replay", "--json", *shared("cases/odd-games").iterdir())
    game = json.loads(done.stdout)
    assert (game["score"], game["lives"], game["clue_tokens"]) == (1, 3, 7)
    assert "old-format.json: this is hanab.live's older format" in done.stderr
    assert "link.txt: this is a link" in done.stderr
