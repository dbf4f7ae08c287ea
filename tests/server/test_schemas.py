"""What the routes say of themselves is true, in any language."""

import json
import re

from tests.games import DECK
from tests.server.schemas import check_schema
from tests.server.world import CLASS, REVIEW, ROUTES, TABLE
from tests.servers import Teacher, Watching

PSEUDO = {"Accept-Language": "fr;q=0.2, en-XA;q=0.9, en;q=0.5"}


def test_every_route_has_a_schema_for_its_answer_and_its_refusals(server):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    for method, path in ROUTES:
        route = paths[path][method.lower()]
        assert route["responses"].keys() == {"200", "default"}
        assert all(it["schema"] for it in route["responses"]["200"]["content"].values()), path
        named = {it["name"] for it in route.get("parameters", []) if it["in"] == "path"}
        assert named == set(re.findall(r"{(\w+)}", path))


def test_views_fit_their_schemas_from_deal_to_review(server):
    one = server.start_table()
    one.add_bot()
    one.add_bot()
    with one.watch() as watching:
        while not watching.until(lambda view: view["to_move"] in (1, None))["over"]:
            check_schema(("GET", TABLE), one.move("discard a"))
    review = one.view()["ending"]["review"]
    for seat in (one, one.visitor):
        check_schema(("GET", TABLE), seat.ask("GET"))
    check_schema(("GET", f"{TABLE}/record"), one.ask("GET", "/record"))
    check_schema(("GET", REVIEW), server.http.get(f"/api/reviews/{review}"))

    teacher = Teacher(server)
    keys = [*teacher.admit("One"), *teacher.admit("Desk", paper=True), teacher.board()["projector"]]
    teacher.ask("POST", "/rounds")
    teacher.ask("PUT", "/paper", keys[1], score=3, answers=["Yes"])
    teacher.ask("POST", "/rounds/end")
    for key in (teacher.key, *keys):
        check_schema(("GET", CLASS), teacher.ask("GET", key=key))


def test_each_reader_at_one_table_has_their_own_language(server):
    one, two, _ = server.full_table()
    url = f"ws://127.0.0.1:{server.port}/api/tables/{one.code}/live"
    with Watching(url, two.key, language="en-XA") as foreign, two.watch() as usual:
        one.move("discard a")
        texts = [
            it.until(lambda view: view["turn"])["history"][0]["text"] for it in (usual, foreign)
        ]
    assert texts[0].startswith("One discarded")
    assert re.findall("[A-Za-z]+", texts[1]) == ["One"]
    refused = server.http.get("/api/tables/000000", headers=PSEUDO).json()
    assert (refused["error"], re.findall("[A-Za-z]", refused["message"])) == ("no-table", [])
    assert "no table" in server.http.get("/api/tables/000000").text


def test_a_move_by_the_shortcut_is_answered_as_by_its_route(server):
    def answers(content_type):
        one, two, _ = server.full_table(deck=DECK)
        asked = [
            (two, "play a"),
            (one, "play z"),
            (one.visitor, "play a"),
            (one, "play a"),
            (one, 7),
        ]
        for seat, move in asked:
            headers = {"Content-Type": content_type, "Authorization": f"Bearer {seat.key or 'x'}"}
            body = json.dumps({"turn": 0, "move": move})
            answer = server.http.post(
                f"/api/tables/{one.code}/moves", content=body, headers=headers
            )
            del answer.headers["Date"]
            yield answer.status_code, dict(answer.headers), answer.text.replace(one.code, "")

    quick = list(answers("application/json"))
    assert [status for status, *_ in quick] == [409, 422, 401, 200, 400]
    assert quick == list(answers("application/json; charset=utf-8"))
