"""A student gets their seat back on another device, and only from the teacher."""

import pytest

from tests.servers import Seat, Teacher, refusal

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
    assert {it["number"]: it["name"] for it in teacher.view()["claims"]} == {
        number: "One",
        rival: "One",
    }
    assert "claims" not in teacher.projector()
    assert refusal(Seat(seat.server, seat.code, OWN).ask("GET")) == (401, "wrong-key")

    assert teacher.ask("PUT", f"/claims/{number}").json()["claims"] == []
    assert teacher.claim("one", OWN).json() == {"number": None}
    assert teacher.seat(OWN).view() == before
    assert Seat(seat.server, earlier.code, OWN).view()["seat"] == 1
    assert len(teacher.view()["students"]) == 3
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
    assert teacher.view()["claims"] == []
    assert refusal(teacher.ask("PUT", f"/claims/{number}")) == (404, "no-claim")
