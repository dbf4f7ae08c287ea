"""The lesson, hints, answers and reviews, through the routes."""

import json

from tests.games import DECK
from tests.servers import Seat, play_out, refusal


def seat_from(server, answer):
    ticket = answer.raise_for_status().json()
    return Seat(server, ticket["code"], ticket["key"])


def test_a_hint_is_for_your_own_turn_beside_bots(server):
    assert refusal(server.full_table()[0].ask("GET", "/hint")) == (403, "no-hints")
    one = server.start_table(deck=DECK)
    two = one.invite("Two")
    one.add_bot()
    hint = one.ask("GET", "/hint").json()
    assert (hint["move"] in one.view()["legal_moves"], bool(hint["why"])) == (True, True)
    assert refusal(two.ask("GET", "/hint")) == (403, "no-hints")


def test_the_lesson_allows_only_its_own_moves(server):
    one = seat_from(server, server.http.post("/api/lessons", json={"name": "One"}))
    assert refusal(one.move("play a")) == (409, "off-script")
    assert one.view()["legal_moves"] == ["clue 2 red"]


def test_a_review_and_its_answers_outlast_a_rematch_and_a_restart(start_server):
    server = start_server()
    one, two, _ = seats = server.full_table(deck=DECK)
    assert "review" not in json.dumps(one.view())
    assert refusal(one.ask("PUT", "/answers/0", game=1, text="Early")) == (409, "not-over")
    play_out(seats)
    one.ask("PUT", "/answers/2", game=1, text=" The point. ").raise_for_status()
    assert refusal(one.ask("PUT", "/answers/3", game=1, text="")) == (404, "no-question")
    assert refusal(one.ask("PUT", "/answers/0", game=1, text="x" * 281)) == (400, "long-answer")
    ending = two.view()["ending"]
    assert ending["answers"] == [{"name": "One", "question": 2, "text": "The point."}]
    assert not one.visitor.view()["ending"].keys() & {"review", "answers"}
    for seat in seats:
        seat.ask("POST", "/rematch", game=1)
    server.kill()
    server.start()
    player = {"Authorization": f"Bearer {two.key}"}
    review = server.http.get(f"/api/reviews/{ending['review']}", headers=player).json()
    assert (review["best_score"], review["answers"], len(review["steps"])) == (
        9,
        ending["answers"],
        10,
    )


def test_trying_an_uploaded_game_from_any_turn_leaves_it_untouched(server):
    record = json.dumps({"deck": DECK, "moves": ["play a", "clue 3 2", "play a"]}).encode("utf-16")
    path = f"/api/reviews/{server.http.post('/api/reviews', content=record).json()['review']}"
    before = server.http.get(path).json()
    us = seat_from(
        server, server.http.post(f"{path}/tables", json={"name": "Us", "turn": 2, "seat": 3})
    )
    view = us.move("discard b").json()
    assert (view["kind"], view["turn"], view["lives"]) == ("practice", 3, 3)
    assert server.http.get(path).json() == before
    late = server.http.post(f"{path}/tables", json={"name": "Us", "turn": 4, "seat": 1})
    assert refusal(late) == (400, "no-turn")
    assert refusal(server.http.post("/api/reviews", content=b"[]")) == (400, "bad-record")
    assert refusal(server.http.get("/api/reviews/guess")) == (404, "no-review")
