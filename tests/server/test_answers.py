"""An answer can be written late, and always lands in the game that it is about."""

import csv
import io

from tests.servers import Teacher, play_out, refusal


def ask(seat, method, path, **body):
    headers = {"Authorization": f"Bearer {seat.key}"}
    return seat.server.http.request(method, f"/api/reviews/{path}", json=body, headers=headers)


def test_answers_are_written_and_corrected_in_the_review_even_after_a_rematch(server):
    one, two, _ = seats = server.full_table()
    play_out(seats)
    review = one.view()["ending"]["review"]
    ask(two, "PUT", f"{review}/answers/1", text="Soon").raise_for_status()
    ask(two, "PUT", f"{review}/answers/2", text="Unsaid").raise_for_status()
    assert one.view()["ending"]["answers"][0] == {"name": "Two", "question": 1, "text": "Soon"}
    for seat in seats:
        seat.ask("POST", "/rematch", game=1)

    ask(two, "PUT", f"{review}/answers/1", text="Late")
    assert ask(two, "PUT", f"{review}/answers/2", text="").json()["answers"] == ["", "Late", ""]
    ask(one, "PUT", f"{review}/answers/0", text="Never")
    assert refusal(ask(one, "PUT", f"{review}/answers/3", text="No")) == (404, "no-question")
    play_out(seats)
    assert ask(one, "GET", review).json()["answers"] == [
        {"name": "One", "question": 0, "text": "Never"},
        {"name": "Two", "question": 1, "text": "Late"},
    ]
    assert one.view()["ending"]["answers"] == []


def test_late_answers_reach_their_own_round_and_a_repeated_question_has_two_columns(server):
    teacher = Teacher(server)
    (key,), (paper,) = teacher.admit("One"), teacher.admit("Desk", paper=True)
    teacher.ask("POST", "/rounds", questions=["Why?", "Why?"])
    teacher.ask("POST", "/rounds/end")
    seat = teacher.seat(key)
    review = seat.view()["ending"]["review"]
    teacher.ask("POST", "/rounds", questions=["Why?"])

    for question, text in enumerate(["First", "Second"]):
        ask(seat, "PUT", f"{review}/answers/{question}", text=text).raise_for_status()
    teacher.ask("PUT", "/paper", paper, round_id=1, score=4, answers=["A", "B"]).raise_for_status()
    assert refusal(teacher.ask("PUT", "/paper", paper, round_id=3, score=4)) == (409, "no-round")
    assert server.http.get(f"/api/reviews/{review}").json()["answers"] == []
    rows = csv.reader(io.StringIO(teacher.ask("GET", "/results").content.decode("utf-8-sig")))
    assert [[row[0], row[2], *row[-2:]] for row in rows] == [
        ["Round", "Name", "Why?", "Why? (2)"],
        ["1", "One", "First", "Second"],
        ["1", "Desk", "A", "B"],
        ["2", "One", "", ""],
    ]
