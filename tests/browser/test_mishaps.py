"""A lesson off the happy path: latecomers, a second name, and scores that need putting right."""

from playwright.sync_api import expect

from tests.browser.classes import go_to, next_step, open_desk, open_projector
from tests.browser.test_students import attend, do, tick
from tests.servers import Teacher, play_out

LONG = "When we ran out of tokens I had to guess, and nobody could tell me why. " * 3


def test_a_latecomer_sees_no_card_until_the_teacher_says_who_they_are(server, new_phone):
    teacher = Teacher(server)
    teacher.admit("Chloé", "Bo")
    do(teacher, "POST", "/rounds")
    desk = open_desk(new_phone(), teacher)
    chloe, cy = (new_phone().open(server, f"/c/{teacher.code}") for _ in range(2))
    chloe.give_name("chloe")
    chloe.tap("No, I am someone else")
    chloe.give_name("Coco")
    chloe.sees("Round 1 has already begun")
    chloe.page.reload()
    chloe.sees("Round 1 has already begun")
    expect(chloe.page.locator(".card")).to_have_count(0)
    desk.sees("Joined during the round")
    assert desk.axe_findings() + chloe.axe_findings() == []
    desk.tap("Has a seat…")
    desk.page.locator("dialog").get_by_role("button", name="Chloé").click()
    desk.tap("Give the seat")
    chloe.tap("Start playing")
    chloe.move("Your card A", "Discard")

    cy.give_name("Cy")
    desk.button("Seat now").dblclick()
    cy.sees("You play with Chloé and Bo")
    expect(desk.page.get_by_text("Joined during the round")).to_be_hidden()
    assert teacher.tables(1)[0]["names"] == ["Chloé", "Bo", "Cy"]


def test_a_paper_score_waits_for_send_and_any_score_can_be_put_right(server, new_phone):
    teacher = Teacher(server)
    keys, (key,) = teacher.admit("Ann", "Bo", "Cy"), teacher.admit("Desk", paper=True)
    do(teacher, "POST", "/rounds")
    play_out([teacher.seat(it) for it in keys])
    do(teacher, "POST", "/rounds/end")
    late = attend(new_phone(), teacher, *teacher.admit("Late", paper=True))
    late.sees("When your teacher starts a round")
    expect(late.page.locator("form")).to_have_count(0)

    paper, desk = attend(new_phone(), teacher, key), open_desk(new_phone(), teacher)
    wall = open_projector(new_phone(viewport={"width": 1280, "height": 720}), teacher)
    paper.page.clock.install()
    paper.page.get_by_label("Your score in round 1").fill("9")
    answer = paper.page.locator("textarea").first
    answer.fill(LONG)
    assert answer.evaluate("box => box.scrollHeight <= box.offsetHeight")
    paper.page.clock.run_for(60_000)
    paper.page.reload()
    paper.sees("Not sent yet")
    assert teacher.tables(1)[1]["score"] is None
    paper.tap("Send to the class")
    wall.sees("Counted apart: a paper table scored 9")
    wall.sees("Average 0.0, from 1 table")
    paper.tap("Take our score back")
    paper.sees("taken your score back")
    wall.sees("No score sent")
    expect(answer).to_have_value(LONG.strip())

    desk.button("Edit score").last.click()
    desk.page.get_by_label("Score, from 0 to 9").fill("6")
    assert desk.axe_findings() == []
    desk.tap("Save")
    paper.sees("Your teacher has set this score to 6")
    wall.sees("1 corrected by the teacher")
    desk.tap("Edit score")
    desk.page.get_by_label("Leave it out of the averages").check()
    desk.tap("Save")
    wall.sees("Left out by the teacher")
    desk.button("Edit score").last.click()
    desk.tap("Take out the score that you set")
    wall.sees("No score sent")


def test_the_yellow_button_turns_every_page_of_answers(server, new_phone):
    teacher = Teacher(server)
    keys = teacher.admit(*"ABCDEFGHI")
    for path in ("/rounds", "/rounds/end"):
        do(teacher, "POST", path)
    for key in keys:
        teacher.seat(key).ask("PUT", "/answers/0", game=1, text=LONG).raise_for_status()
    desk = open_desk(new_phone(), teacher)
    go_to(desk, "Answers")
    next_step(desk, "Project these answers")
    for page in (2, 3):
        next_step(desk, f"Project page {page} of 3")
    expect(desk.page.locator(".next-step button")).to_have_text("Set up round 2")
    assert teacher.projector()["slide"]["page"] == 2


def test_a_playtesters_phone_drops_withheld_words_and_a_withdrawn_verdict(server, new_phone):
    teacher = Teacher(server)
    (key,) = teacher.admit("Ann")
    do(teacher, "PUT", "/variants/1", house_rules=["Rude"], prediction="same")
    do(teacher, "POST", "/playtests")
    ann = attend(new_phone(), teacher, key)
    expect(ann.page.locator("dialog")).to_contain_text("Rude")
    do(teacher, "PUT", "/variants/1/withheld", withheld=True)
    expect(ann.page.locator("dialog")).to_contain_text("The teacher has removed this rule")
    do(teacher, "POST", "/rounds/end")
    for label in ("Harder", "More fun"):
        tick(ann, label)
    ann.sees("Sent.")
    ann.tap("Remove my name and answers")
    ann.tap("Erase for good")
    expect(ann.page.get_by_label("Harder", exact=True)).not_to_be_checked()
    expect(ann.page.get_by_text("Sent.")).to_have_count(0)
