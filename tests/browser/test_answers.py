"""Nothing typed is lost."""

from playwright.sync_api import expect

from tests.servers import Teacher, play_out


def box(phone, question=1):
    return phone.page.get_by_label(f"Your answer to question {question}")


def texts(answers):
    return [(it["name"], it["text"]) for it in answers]


def test_an_answer_outlasts_a_lost_line_and_a_reload_and_is_sent_by_itself(server, new_phone):
    play_out(seats := server.full_table())
    phone = new_phone().sit_as(seats[0])
    phone.sees("Now you can talk")
    phone.page.context.set_offline(True)
    box(phone).fill("Offline")
    phone.page.keyboard.press("Enter")
    phone.sees("Not saved yet")
    phone.page.context.set_offline(False)
    phone.sees("One: Offline")
    expect(phone.page.locator(".save-state")).to_have_text(["Saved", "", ""])

    phone.page.route("**/answers/*", lambda route: route.abort())
    box(phone, 2).fill("Half a thou")
    phone.page.reload()
    expect(box(phone, 2)).to_have_value("Half a thou")
    phone.sees("Not saved yet")
    phone.page.unroute("**/answers/*")
    phone.sees("One: Half a thou")

    box(phone, 3).fill("A\u202eB")
    phone.sees("Not saved. That cannot hold the hidden character")
    assert phone.axe_findings() == []


def test_a_draft_reaches_its_own_game_and_is_corrected_in_the_review(server, new_phone):
    one, *_ = seats = server.full_table()
    play_out(seats)
    review, phone = one.view()["ending"]["review"], new_phone().sit_as(one)
    phone.page.route("**/answers/*", lambda route: route.abort())
    box(phone).fill("Frist")
    for seat in seats:
        seat.ask("POST", "/rematch", game=1)
    phone.sees("Two’s turn")
    phone.page.unroute("**/answers/*")

    phone.tap("Menu")
    phone.page.get_by_role("link", name="Review the last game").click()
    phone.sees("One: Frist")
    box(phone).fill("First")
    phone.sees("One: First")
    assert texts(server.http.get(f"/api/reviews/{review}").json()["answers"]) == [("One", "First")]
    stranger = new_phone().open(server, f"/r/{review}")
    stranger.sees("One: First")
    expect(box(stranger)).to_have_count(0)
    phone.page.get_by_role("link", name="New game: go back").click()
    phone.sees("Two’s turn")


def test_a_box_follows_a_correction_from_another_tab_and_keeps_its_own_spacing(server, new_phone):
    teacher = Teacher(server)
    table = new_phone().open(server, f"/c/{teacher.code}")
    table.give_name("One")
    table.sees("You are in")
    teacher.ask("POST", "/rounds")
    review = teacher.ask("POST", "/rounds/end").json()["rounds"][0]["tables"][0]["review"]
    box(table).fill("Old  words ")
    table.sees("One: Old words")
    expect(box(table)).to_have_value("Old  words ")

    other = table.new_tab().open(server, f"/r/{review}")
    for writer, reader, text in [(other, table, "New"), (table, other, "Newer")]:
        box(writer).fill(text)
        reader.sees(f"One: {text}")
        expect(box(reader)).to_have_value(text)


def test_a_paper_entry_is_kept_and_reaches_its_own_round(server, new_phone):
    teacher = Teacher(server)
    phone = new_phone().open(server, f"/c/{teacher.code}")
    phone.tap("Our table has paper cards")
    phone.give_name("Desk", "Your table’s name")
    phone.sees("When your teacher starts a round")
    teacher.ask("POST", "/rounds", questions=["Why?"])
    phone.page.get_by_label("Why?").fill("Because")
    phone.sees("it needs a score")
    teacher.ask("POST", "/rounds/end")
    teacher.ask("POST", "/rounds", questions=["How?"])
    phone.page.reload()
    expect(phone.page.get_by_label("Why?")).to_have_value("Because")

    phone.page.context.set_offline(True)
    phone.page.get_by_label("Your score in round 1").fill("7")
    phone.sees("will be sent by itself")
    phone.page.context.set_offline(False)
    phone.sees("Sent.")
    (first,), second = (played["tables"] for played in teacher.view()["rounds"])
    assert (first["score"], texts(first["answers"]), second) == (7, [("Desk", "Because")], [])

    teacher.ask("POST", "/rounds/end")
    teacher.ask("POST", "/rounds")
    phone.page.reload()
    phone.page.get_by_text("Round 2: no score sent").click()
    phone.page.get_by_label("Your score in round 2").fill("5")
    phone.page.keyboard.press("Enter")
    phone.sees("Round 2: 5 out of 9")
    expect(phone.page.locator("details[open] .save-state")).to_contain_text("Sent.")
