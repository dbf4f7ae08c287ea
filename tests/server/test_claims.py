"""A student gets their seat back on another device, and only from the teacher."""

import pytest

from tests.servers import Seat, Teacher, Watching, refusal

OWN, OTHER = "a" * 32, "b" * 32


@pytest.fixture
def teacher(server):
    return Teacher(server)


def test_a_name_alone_gets_nothing_until_the_teacher_gives_the_seat(teacher):
    old, *_ = teacher.admit("One", "Two", "Three")
    teacher.ask("POST", "/rounds")
    teacher.ask("POST", "/rounds/end")
    earlier = teacher.seat(old)
    teacher.ask("POST", "/rounds")
    seat = teacher.seat(old)
    before = seat.move("discard a").json()
    again = teacher.ask("POST", "/students", name="one", new_name=True)
    assert refusal(again) == (409, "name-taken")

    number, rival = (teacher.claim("one", key).json()["number"] for key in (OWN, OTHER))
    assert teacher.claim("one", OWN).json() == {"number": number}
    assert {it["number"]: it["name"] for it in teacher.board()["claims"]} == {
        number: "One",
        rival: "One",
    }
    assert teacher.projector()["claims"] == []
    assert refusal(Seat(seat.server, seat.code, OWN).ask("GET")) == (401, "wrong-key")

    teacher.ask("PUT", f"/claims/{number}").raise_for_status()
    assert teacher.board()["claims"] == []
    assert teacher.claim("one", OWN).json() == {"number": None}
    assert teacher.seat(OWN).view() == before
    assert Seat(seat.server, earlier.code, OWN).view()["seat"] == 1
    assert len(teacher.board()["students"]) == 3
    assert {refusal(it.ask("GET")) for it in (seat, earlier)} == {(401, "wrong-key")}
    assert refusal(teacher.claim("one", OTHER)) == (403, "claim-refused")
    assert refusal(teacher.ask("PUT", f"/claims/{rival}")) == (404, "no-claim")


def test_a_refused_claim_is_told_so_and_changes_nothing(teacher):
    (old,) = teacher.admit("One")
    teacher.ask(
        "DELETE", f"/claims/{teacher.claim('one', OWN).json()['number']}"
    ).raise_for_status()
    assert refusal(teacher.claim("one", OWN)) == (403, "claim-refused")
    assert refusal(teacher.claim("Nobody", OWN)) == (404, "no-student")
    assert teacher.view(old)["name"] == "One"


def test_one_key_never_holds_two_seats(teacher):
    teacher.admit("One")
    number = teacher.claim("one", OWN).json()["number"]
    teacher.server.http.post(
        f"/api/classes/{teacher.code}/students", json={"name": "Two", "key": OWN}
    )
    assert teacher.board()["claims"] == []
    assert refusal(teacher.ask("PUT", f"/claims/{number}")) == (404, "no-claim")


@pytest.mark.parametrize(
    ("joined", "typed", "same"),
    [
        ("Chloé", "CHLOE", True),
        ("Chloe", "chloe\u0301", True),
        ("Łukasz Søren", "lukasz  soren", True),
        ("Strauß", "strauss", True),
        ("राम", "रमा", False),  # Here, the marks are letters.
        ("かき", "かぎ", False),
    ],
)
def test_a_name_that_differs_only_in_accents_or_case_leads_back_to_its_seat(
    teacher, joined, typed, same
):
    teacher.admit(joined)
    assert teacher.claim(typed, OWN).is_success == same
    assert teacher.ask("POST", "/students", name=typed, new_name=True).is_error == same


def test_a_former_name_leads_back_to_its_seat_and_does_not_betray_the_new_one(teacher):
    teacher.admit("Rude", "Chloe", "Chloé")
    teacher.ask("PATCH", "/students/1", name="Polite")
    again = teacher.ask("POST", "/students", name="rude", new_name=True)
    assert (refusal(again), "Polite" in again.text) == ((409, "name-taken"), False)
    for name, key in (("rude", OWN), ("chloé", OTHER)):
        teacher.claim(name, key)
    assert {it["student"] for it in teacher.board()["claims"]} == {1, 3}


def test_a_second_name_in_mid_round_sees_no_hand_and_can_be_given_its_own_seat(teacher):
    old, _ = teacher.admit("Chloé", "Two")
    teacher.ask("POST", "/rounds")
    seat = teacher.seat(old)
    before = seat.view()
    new = teacher.ask("POST", "/students", name="Coco").json()["key"]
    assert (teacher.view(new)["waiting"], teacher.view(new)["table"]) == (True, None)
    onlooker = Seat(seat.server, seat.code, new).view()
    assert (onlooker["seat"], "hands" in onlooker, "hands" in before) == (None, False, True)
    assert (seat.view(), teacher.view(old)["teammates"]) == (before, ["Two"])
    assert refusal(teacher.ask("POST", "/students/2/seat", of=1)) == (409, "not-waiting")
    assert refusal(teacher.ask("POST", "/students/3/seat", of=3)) == (404, "no-student")

    url = f"ws://127.0.0.1:{teacher.server.port}/api/classes/{teacher.code}/live"
    with Watching(url, new) as page:
        page.until()
        teacher.ask("POST", "/students/3/seat", of=1).raise_for_status()
        assert page.until()["name"] == "Chloé"
        teacher.admit("Four")
        assert page.until()["teammates"] == ["Two", "Four"]
    assert teacher.seat(new).view()["seat"] == 1
    assert refusal(seat.ask("GET")) == (401, "wrong-key")
    assert [*teacher.board()["students"]] == ["1", "2", "4"]
