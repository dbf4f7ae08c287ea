from playwright.sync_api import expect

from tests.servers import Teacher, play_out

NAME, ANSWER, TITLE = "<img src=x id=mark>", "<b id=mark>Yes</b>", "<i id=mark>Ours</i>"


def test_markup_stays_text_on_every_page(server, new_phone):
    phone, sheet = new_phone(), {"title": TITLE, "questions": [f"{TITLE}?"]}

    def shows(*texts):
        for text in texts:
            phone.sees(text)
        expect(phone.page.locator("#mark")).to_have_count(0)

    one = server.start_table(NAME, **sheet)
    phone.open(server, f"/t/{one.code}")
    shows(NAME, TITLE)
    phone.sit_as(two := one.invite("Two"))
    shows(NAME, TITLE)
    seats = [one, two, one.invite("Three")]
    shows("No talking", NAME)
    play_out(seats)
    one.ask("PUT", "/answers/0", game=1, text=ANSWER)
    shows(NAME, ANSWER, f"{TITLE}?")
    phone.page.get_by_role("link", name="Review the game").click()
    shows("You scored", ANSWER, f"{TITLE}?")

    teacher = Teacher(server)
    (key,) = teacher.admit(NAME)
    teacher.ask("POST", "/rounds", **sheet)
    teacher.ask("POST", "/rounds/end")
    teacher.ask("PUT", "/names", shown=True)
    teacher.seat(key).ask("PUT", "/answers/0", game=1, text=ANSWER)
    for page, secret in {"teach": teacher.key, "projector": teacher.view()["projector"]}.items():
        phone.open(server, f"/{page}/{teacher.code}#{secret}")
        shows(NAME, ANSWER, f"{TITLE}?")
