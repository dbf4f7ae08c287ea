"""A whole studio, in the browsers of the teacher, the projector, a student and a paper table."""

import csv

from playwright.sync_api import expect

from tests.browser.classes import next_step, open_desk, open_projector
from tests.browser.phones import LAPTOP
from tests.browser.test_students import CHANGE, WHY, design, draft, tick
from tests.servers import Teacher, play_out

OFFLINE = "Reconnecting"


def test_a_studio_with_a_reload_a_lost_connection_and_a_latecomer_at_each_step(server, new_phone):
    teacher = Teacher(server)
    desk = open_desk(new_phone(), teacher)
    wall = open_projector(new_phone(viewport=LAPTOP), teacher)

    def arrive(name, *, paper=False):
        phone = new_phone().open(server, f"/c/{teacher.code}")
        if paper:
            phone.tap("Our table has paper cards")
        phone.give_name(name, "Your table’s name" if paper else "Your name")
        return phone

    def mishaps(latecomer, is_told, then):
        """Everyone reloads, and then misses an arrival. `then` is what each must see afterwards."""
        for phone in then:
            phone.page.reload()
        for phone in then:
            expect(phone.page.locator("main")).to_be_visible()
            phone.page.context.set_offline(True)
        desk.sees(OFFLINE)
        late = arrive(latecomer)
        if teacher.board()["playing"]:
            late.sees("has already begun")
            teacher.ask("POST", f"/students/{max(map(int, teacher.board()['students']))}/seat")
        late.sees(is_told)
        late.page.close()
        for phone in then:
            phone.page.context.set_offline(False)
        for phone, text in then.items():
            expect(phone.page.get_by_text(OFFLINE)).to_have_count(0)
            phone.sees(text)
        assert wall.overflow() == [0, 0]

    def play_table_one(paper_score):
        ann.move("Your card A", "Discard")
        play_out([teacher.seat(key) for key in keys])
        paper.page.get_by_label("Your score in round").first.fill(paper_score)
        paper.tap("Send to the class")

    # Joining
    ann = arrive("Ann")
    ann.sees("You are in")
    keys = [ann.seat(server).key, *teacher.admit("Bo", "Cy")]
    paper = arrive("Window", paper=True)
    paper.sees("When your teacher starts")
    mishaps("Di", "Table 2", {desk: "5 joined", wall: "Di", ann: "Bo and Cy", paper: "Window"})

    # Round 1
    teacher.ask("PATCH", "/students/5", group=2)  # So that Di waits there for company.
    next_step(desk, "Start round 1")
    ann.sees("Your turn")
    seen = {desk: "Di, Ed", wall: "0 of 3 finished", ann: "Your turn", paper: "score in round 1"}
    mishaps("Ed", "Table 2", seen)
    play_table_one("6")
    for seat, text in {0: "With no tokens", 1: "Rude"}.items():
        teacher.seat(keys[seat]).ask("PUT", "/answers/0", game=1, text=text).raise_for_status()
    wall.sees("2 of 3 finished")
    next_step(desk, "End round 1")
    desk.tap("End it now")

    # Its debrief
    for screen in (desk, wall):
        screen.sees("Counted apart: a paper table scored 6")
    next_step(desk, "Read the answers to question 1")
    desk.button("Hide").last.click()
    next_step(desk, "Project these answers")
    wall.sees("With no tokens")
    seen = {desk: "Rude", wall: "With no tokens", ann: "Everyone’s cards", paper: "Sent."}
    mishaps("Flo", "Table 2", seen)
    expect(wall.page.get_by_text("Rude")).to_have_count(0)

    # Designing
    desk.tap("Studio")
    next_step(desk, "Open the studio")
    for phone in (ann, paper):
        phone.tap("Start designing")
    draft(ann, "Only colours", "Lower", "Numbers matter most")
    draft(paper, "Talk freely", "Higher", "Rude reason")
    paper.tap("Send our variant")
    desk.sees("Rude reason")
    seen = {
        desk: "variant: 1 of 4",
        wall: "1 of 4 sent",
        ann: "Send our variant",
        paper: "Change it",
    }
    mishaps("Gus", "Start designing", seen)
    ann.tap("Send our variant")
    desk.sees("Numbers matter most")
    desk.button("Edit").last.click()
    desk.page.get_by_label(WHY).fill("We can plan")
    desk.tap("Save")
    paper.sees("Your teacher has edited it")

    # The playtest
    next_step(desk, "Start a playtest")
    desk.sees("2 tables have no variant yet")
    desk.tap("Start it now")
    ann.sees("the variant by Window")
    seen = {desk: "Gus, Hal", wall: "0 of 4 finished", ann: "by Window", paper: "Table 1’s variant"}
    mishaps("Hal", "You are playtesting", seen)
    ann.tap("Start playing")
    play_table_one("4")
    for phone, (hard, change) in {
        ann: ("Easier", "Whisper"),
        paper: ("Harder", "More tokens"),
    }.items():
        tick(phone, hard)
        tick(phone, "More fun")
        phone.page.get_by_label(CHANGE).fill(change)
    wall.sees("2 of 4 finished")
    next_step(desk, "End round 2")
    desk.sees("Verdicts so far: 2 of 9")
    desk.tap("End it now")

    # The variants' cards
    next_step(desk, "Read the verdicts")
    for change in ("More tokens", "Whisper"):
        desk.sees(change)
    next_step(desk, "Project the variants")
    for text in ("Variant by Table 1", "Numbers matter most", "1 said harder", "More tokens"):
        wall.sees(text)
    late = {"hard": "same", "fun": "same", "change": "Late and unread"}
    teacher.ask("PUT", "/verdict", keys[1], **late).raise_for_status()
    desk.sees("New: not projected")
    next_step(desk, "Project the next variant")
    wall.sees("We can plan")
    for arrow, shown in {"Previous page": "More tokens", "Next page": "Whisper"}.items():
        desk.tap(arrow)
        wall.sees(shown)
    expect(wall.page.get_by_text("Late and unread")).to_have_count(0)
    desk.tap("Read 1 new answer")
    expect(desk.page.locator("dialog .wrote")).to_have_text(["Late and unread"])
    desk.tap("Project 1 new answer too")
    wall.sees("Late and unread")
    seen = {desk: "2 of 2", wall: "Whisper", ann: "Your verdict", paper: "Your verdict"}
    mishaps("Ivy", "Table 3", seen)
    assert desk.axe_findings() == []

    next_step(desk, "Export the results")
    with desk.page.expect_download() as download:
        desk.tap("Export CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    columns = ("Score", "Designed by table", "Reason for the prediction", "Verdict: harder")
    playtested = {it["Name"]: [it[key] for key in columns] for it in rows if it["Round"] == "2"}
    assert playtested["Ann"] == ["0", "Window", "We can plan", "easier"]
    assert playtested["Window"] == ["", "1", "Numbers matter most", "harder"]

    # Revising
    desk.tap("Studio")
    desk.tap("Let the tables revise")
    wall.sees("0 of 4 sent a new version")
    design(teacher, 1, keys[0], rules={"lives": 1})
    wall.sees("1 of 4 sent a new version")
    desk.sees("Tables with a new version: 1 of 4")
