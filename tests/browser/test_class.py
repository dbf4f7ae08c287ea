from playwright.sync_api import expect

from tests.browser.phones import LAPTOP, Phone


def test_ten_students_with_one_late_and_one_who_drops_out(start_server, new_phone):
    server = start_server(away_after=2)
    teacher = new_phone(viewport=LAPTOP).open(server)
    teacher.tap("For teachers")
    teacher.tap("Start a class")
    with teacher.page.context.expect_page() as opened:
        teacher.page.get_by_role("link", name="Open the projector view").click()
    projector = Phone(opened.value)
    code = projector.page.locator(".code b").inner_text()
    assert "#" not in teacher.page.url + projector.page.url

    def arrive(name, *, paper=False):
        phone = new_phone().open(server)
        phone.page.get_by_label("Table or class code").fill(code)
        phone.tap("Join")
        if paper:
            phone.tap("Our table has paper cards")
        phone.give_name(name)
        phone.sees(name)
        return phone

    students = [arrive(f"Student {number}") for number in range(1, 10)]
    paper = arrive("Window table", paper=True)
    students[0].sees("Sit with Student 2 and Student 3")
    projector.sees("10 here")
    teacher.tap("Student 1")
    teacher.page.get_by_label("Name", exact=True).fill("<i>First</i>")
    teacher.tap("Save")
    projector.sees("<i>First</i>")
    found = [it.axe_findings() for it in (teacher, projector, students[0])]

    teacher.tap("Start round 1")
    projector.sees("0 of 3 finished")
    late = arrive("Student 10")
    late.move("Your card A", "Discard")
    students[4].page.close()
    students[3].tap("Let a bot play")
    students[3].move("Your card A", "Discard")
    students[5].sees("Your turn")
    for turn in range(9):
        students[turn % 3].move("Your card A", "Discard")
    students[0].sees("Other tables are still playing")
    students[0].page.get_by_label("Your answer to question 1").fill("With no tokens")
    students[0].page.keyboard.press("Enter")
    students[1].sees("With no tokens")
    projector.sees("1 of 4 finished")
    expect(projector.page.locator(".card, .chip")).to_have_count(0)
    paper.page.get_by_label("Your score in round 1").fill("6")
    paper.tap("Send to the class")
    paper.sees("Sent.")

    teacher.tap("End round 1")
    projector.sees("this deal allowed 8")
    expect(projector.page.locator(".answer")).to_have_text("With no tokens")
    students[0].sees("Everyone’s cards")
    teacher.tap("Change the rules")
    teacher.page.get_by_label("Clue tokens").select_option("2")
    teacher.tap("Use these rules")
    teacher.tap("Start round 2")
    expect(students[0].page.get_by_role("img", name="2 of 2 left")).to_be_visible()
    teacher.tap("End round 2")
    projector.sees("Window table (paper)")
    found += [it.axe_findings() for it in (teacher, projector, students[0], paper)]
    assert not any(found), str(found)
    projector.page.get_by_role("link", name="Review").first.click()
    projector.sees("You scored")

    with teacher.page.expect_download() as download:
        teacher.tap("Export CSV")
    assert "With no tokens" in download.value.path().read_text("utf-8-sig")
    teacher.tap("Delete the class")
    teacher.tap("Delete it for good")
    students[0].sees("There is no class")
