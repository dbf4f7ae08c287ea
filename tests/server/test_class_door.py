"""A guessed code does little harm."""

import pytest

from tests.servers import Teacher, Watching, play_out, refusal
from three_card_hanabi.classroom.live.claims import MOST_CLAIMS, Claims
from three_card_hanabi.play.refusal import Refusal


def test_a_closed_class_takes_no_newcomer_but_gives_seats_back(server):
    teacher = Teacher(server)
    (key,) = teacher.admit("Ann")
    teacher.ask("PUT", "/door", closed=True).raise_for_status()
    for paper in (False, True):
        stranger = teacher.ask("POST", "/students", name="Bo", paper=paper)
        assert refusal(stranger) == (403, "class-closed")
    again = teacher.ask("POST", "/students", name="ann", new_name=True)
    assert (refusal(again), teacher.view(key)["closed"]) == ((409, "name-taken"), True)
    assert teacher.claim("ann", "c" * 32).is_success
    teacher.ask("DELETE", "/claims").raise_for_status()
    assert refusal(teacher.claim("ann", "c" * 32)) == (403, "claim-refused")
    teacher.ask("PUT", "/door", closed=False).raise_for_status()
    assert teacher.ask("POST", "/students", name="Bo").is_success


def test_many_are_removed_at_once_and_only_those_with_a_past_are_remembered(server):
    teacher = Teacher(server)
    keys = teacher.admit(*"ABCDEF")
    teacher.ask("POST", "/rounds")
    play_out([teacher.seat(key) for key in keys[:3]])
    for number in range(30):
        teacher.ask("POST", "/students", name=f"Stranger {number}")
    assert refusal(teacher.ask("POST", "/removals", ids=[7, 99])) == (404, "no-student")
    assert len(teacher.board()["students"]) == 36
    teacher.ask("POST", "/removals", ids=[1, 5, 5, *range(6, 37)]).raise_for_status()
    board = teacher.board()
    assert [*board["students"]] == ["2", "3", "4"]
    assert [student["name"] for student in board["removed"]] == [*"AEF"]
    assert [table["names"] for table in teacher.tables(1)] == [[*"ABC"], ["D"]]


def test_a_flood_of_claims_loses_no_real_one():
    claims = Claims()
    early = claims.ask(1, "early", "school")
    for number in range(MOST_CLAIMS - 1):
        claims.ask(1, f"flood {number}", "script")
    with pytest.raises(Refusal):
        claims.ask(1, "one more", "script")
    late = claims.ask(2, "late", "home")
    with pytest.raises(Refusal):
        claims.ask(1, "another", "script")
    assert [early, late] == [claims.ask(1, "early", "school"), claims.ask(2, "late", "home")]
    assert len(claims.waiting()) == MOST_CLAIMS


def test_a_student_follows_the_projectors_slide_until_they_are_removed(server):
    teacher = Teacher(server)
    key, other = teacher.admit("Ann", "Bo")
    for path in ("/rounds", "/rounds/end"):
        teacher.ask("POST", path)
    teacher.seat(other).ask("PUT", "/answers/0", game=1, text="Apt").raise_for_status()
    url = f"ws://127.0.0.1:{server.port}/api/classes/{teacher.code}/slide/live"
    with Watching(url, key) as page:
        assert page.until()["slide"] == teacher.projector()["slide"]
        teacher.ask("PUT", "/slide", kind="answers")
        assert [answer["text"] for answer in page.until()["slide"]["answers"]] == ["Apt"]
        teacher.seat(other).ask("PUT", "/answers/0", game=1, text="Rude").raise_for_status()
        assert page.until()["slide"]["answers"] == []
        teacher.ask("DELETE", "/students/1")
        assert page.until()["error"] == "not-in-class"
