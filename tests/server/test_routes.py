import json

import pytest

from tests.games import DECK
from tests.servers import Seat, play_out, refusal
from three_card_hanabi import Record


def test_the_last_seat_taken_deals_the_cards(server):
    one = server.start_table(deck=DECK)
    two = one.invite("Two")
    assert (one.view()["dealt"], refusal(one.move("play a"))) == (False, (409, "not-dealt"))
    assert two.add_bot() == {"seat": 3}
    view = two.view()
    assert (view["turn"], view["to_move"], view["deck_chosen"]) == (0, 1, True)
    assert [held["card"] for held in view["hands"][0]] == [
        {"colour": "red", "number": 1},
        {"colour": "blue", "number": 1},
    ]
    assert refusal(one.visitor.ask("POST", "/seats", name="Four")) == (409, "table-full")


def test_the_same_move_again_changes_nothing_and_other_stale_moves_are_refused(server):
    one, two, _ = server.full_table(deck=DECK)
    first, again = one.move("play a", turn=0), one.move("play a", turn=0)
    assert (again.status_code, again.json()) == (200, first.json())
    assert (first.json()["turn"], first.json()["score"]) == (1, 1)
    for seat, move, turn in [(one, "play b", 0), (two, "play a", 0), (two, "play a", 2)]:
        assert refusal(seat.move(move, turn)) == (409, "stale-turn")
    assert refusal(one.move("play a", -1)) == (409, "stale-turn")


def test_each_kind_of_bad_move_has_its_own_error(server):
    one, two, _ = server.full_table(deck=DECK)
    stranger = Seat(server, one.code, server.start_table().key)
    assert refusal(one.move("dance")) == (400, "malformed-move")
    assert refusal(one.move("clue 2 blue")) == (422, "illegal-move")
    assert refusal(two.move("play a")) == (409, "not-your-turn")
    assert refusal(one.visitor.move("play a")) == (401, "no-key")
    assert refusal(stranger.move("play a", 0)) == (401, "wrong-key")
    assert one.view()["turn"] == 0


def test_a_view_says_what_a_clue_would_mark_and_why_a_move_is_not_allowed(server):
    one, two, _ = server.full_table(deck=DECK, rules={"clue_tokens": 1})
    options = {option["move"]: option for option in one.view()["options"]}
    assert (options["clue 3 2"]["ids"], options["clue 3 2"]["why_not"]) == ([4, 5], None)
    one.move("clue 3 2")
    options = {option["move"]: option for option in two.view()["options"]}
    assert "no clue tokens left" in options["clue 3 2"]["why_not"]
    assert two.view()["legal_moves"] == ["play a", "play b", "discard a", "discard b"]


@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        ({}, "bad-request", '"name": field required'),
        ({"name": 3}, "bad-request", '"name"'),
        ({"name": " \u200b\u3164"}, "no-name", "Type a name"),
        ({"name": "x" * 41}, "long-name", "40"),
        ({"name": "a\x1b[2J"}, "bad-name", "x1b"),
        ({"name": "a\u202eb"}, "bad-name", "u202e"),
        ({"name": "a\ud800"}, "bad-name", "ud800"),
        ({"name": "One", "rule": {}}, "bad-request", '"rule": extra inputs are not permitted'),
        ({"name": "One", "talking": "yes"}, "bad-request", '"talking": input should be a valid'),
        ({"name": "One", "teammates": [*"ABCDEFG"]}, "bad-request", "at most 6 items"),
        ({"name": "One", "rules": {"live": 1}}, "bad-rules", "Did you mean lives"),
        ({"name": "One", "deck": DECK[1:]}, "bad-deck", "R1 is missing"),
        ({"name": "One", "deck": []}, "bad-deck", "is missing"),
        ([], "bad-request", "JSON object"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, error, cause):
    headers = {"Content-Type": "application/json"}
    answer = server.http.post("/api/tables", content=json.dumps(body), headers=headers)
    assert refusal(answer) == (400, error)
    assert cause in answer.json()["message"]


def test_names_are_kept_in_any_script_and_told_apart(server):
    one = server.start_table("花火")
    one.invite(" 花火 ")
    one.invite("<b>نار</b>")
    assert [p["name"] for p in one.view()["players"]] == ["花火", "花火 2", "<b>نار</b>"]


def test_only_a_seated_player_adds_a_bot_and_only_a_built_in_one(server):
    one = server.start_table()
    assert refusal(one.visitor.ask("POST", "/seats", bot="simple")) == (401, "no-key")
    assert refusal(one.ask("POST", "/seats", bot="my_bots:Clever")) == (400, "no-bot")


def test_a_code_is_found_with_spaces_and_a_wrong_one_says_so(server):
    code = server.start_table().code
    assert Seat(server, f"{code[:3]} {code[3:]}", None).view()["code"] == code
    assert refusal(server.http.get("/api/tables/000000")) == (404, "no-table")
    assert refusal(server.http.get("/api/tables/hello")) == (404, "bad-code")
    assert refusal(server.http.get("/api/chat")) == (404, "not-found")


def test_the_record_waits_for_the_end(server):
    seats = server.full_table(deck=DECK)
    assert refusal(seats[0].ask("GET", "/record")) == (409, "not-over")
    play_out(seats)
    record = Record.from_json(seats[0].ask("GET", "/record").text)
    assert (record.players, [*map(str, record.game.deck)]) == (("One", "Two", "Three"), DECK)
    assert all(held["card"] for hand in seats[0].view()["hands"] for held in hand)
    assert refusal(seats[0].move("play a")) == (409, "game-over")


def test_a_rematch_waits_for_everyone_and_passes_the_deal_to_the_left(server):
    one, two, three = seats = server.full_table(deck=DECK)
    assert refusal(one.ask("POST", "/rematch", game=1)) == (409, "not-over")
    play_out(seats)
    for seat in seats:
        assert one.view()["over"]
        seat.ask("POST", "/rematch", game=1).raise_for_status()
    view = three.ask("POST", "/rematch", game=1).json()  # A double tap.
    assert (view["game"], view["turn"], view["deck_chosen"]) == (2, 0, False)
    assert [seat.view()["seat"] for seat in seats] == [3, 1, 2]
    assert refusal(two.ask("POST", "/moves", turn=0, move="play a", game=1)) == (409, "stale-game")


def test_a_socket_sends_the_view_now_and_after_every_change(server):
    one, two, _ = server.full_table()
    with two.watch() as watching:
        assert watching.until() == two.view()
        one.move("discard a")
        two.move("discard a")
        assert [watching.until()["turn"] for _ in range(2)] == [1, 2]


def test_a_socket_refuses_a_wrong_key_or_table(server):
    for code, error in [(server.start_table().code, "wrong-key"), ("000000", "no-table")]:
        with Seat(server, code, "guess").watch() as watching:
            assert watching.until()["error"] == error
