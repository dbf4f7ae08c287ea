import json
import re

from playwright.sync_api import expect

from tests.games import DECK


def test_the_lesson_is_followed_by_its_glow_and_leads_to_a_review(server, new_phone):
    phone = new_phone().open(server)
    page = phone.page
    phone.tap("How to play")
    phone.tap("Learn in a two-minute game")
    phone.choose("Your card A", "Play")
    phone.sees("follow the tip")
    phone.tap("Cancel")
    for tip in (
        "You see every hand",
        "most likely blue 1",
        "a discard wins",
        "Your go",
        "last round",
    ):
        expect(page.locator(".dock")).to_contain_text(tip)
        assert phone.overflow() == [0, 0]
        page.locator(".held.beckoning").click()
        page.locator(".option.beckoning").click()
        phone.tap("Confirm")
    phone.sees("6 out of 9")
    page.get_by_label("Your answer to question 2").fill("<b>At once</b>")
    page.keyboard.press("Enter")
    phone.sees("Player: <b>At once</b>")

    page.get_by_role("link", name="Review the game").click()
    phone.sees(re.compile(r"You scored 6\. With every card known, this deal allowed \d"))
    phone.sees("Player: <b>At once</b>")
    page.get_by_label("Point of view").select_option("As Comet saw it")
    expect(phone.card("Comet’s card A: hidden")).to_be_visible()
    for _ in range(3):
        phone.tap("Next")
    phone.sees("Move 3. Sparkler told Player")
    assert (phone.axe_findings(), phone.overflow()[0]) == ([], 0)
    page.get_by_label("Point of view").select_option("All cards")
    phone.tap("Try it from here")
    phone.sees("this deal has been seen")
    phone.move("Your card B", "Play")
    phone.sees("2 out of 9")


def test_a_hint_chooses_a_move_and_the_aid_explains_itself(server, new_phone):
    one = server.start_table(deck=DECK)
    one.add_bot()
    one.add_bot()
    phone = new_phone().sit_as(one)
    phone.tap("Menu")
    phone.page.get_by_label("Show what my cards could be").check()
    phone.tap("Close")
    phone.card("Card A could be: red 1, red 3").click()
    phone.sees("Comet holds it")
    assert phone.axe_findings() == []
    phone.tap("Close")
    phone.tap("Hint")
    phone.sees(one.ask("GET", "/hint").json()["why"])
    assert (phone.axe_findings(), phone.overflow()) == ([], [0, 0])
    expect(phone.button("Confirm")).to_be_enabled()


def test_one_device_is_passed_round_and_shows_only_its_holders_view(server, new_phone):
    phone, names = new_phone().open(server), ["One", "Two", "Three"]
    phone.tap("Start a table")
    phone.tap("Or all play on this device")
    for seat, name in enumerate(names, start=1):
        phone.page.get_by_label(f"Player {seat}").fill(name)
    phone.tap("Deal")
    for turn in range(9):
        name = names[turn % 3]
        if turn == 4:
            assert phone.axe_findings() == []
            phone.page.reload()
        phone.sees(f"Pass this to {name}")
        assert not re.search(r"red|blue|green", phone.page.locator("body").text_content())
        phone.tap(f"I am {name}")
        phone.move("Your card A", "Discard")
        expect(phone.card(f"{name}’s card")).to_have_count(0)
        if turn < 8:
            phone.tap(re.compile("Hide my view"))
    phone.tap("Play again")
    phone.sees("Pass this to Two")


def test_teachers_can_print_and_review_a_record(server, new_phone):
    phone = new_phone().open(server)
    phone.tap("For teachers")
    with phone.page.expect_download() as download:
        phone.tap("PDF, Letter")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert phone.axe_findings() == []
    for moves, said in [
        (["play c"], "no card in slot c"),
        (["play a"], "unfinished, with 1 so far"),
    ]:
        record = json.dumps({"deck": DECK, "moves": moves}).encode()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
        phone.page.get_by_label("Review a saved game").set_input_files(file)
        phone.sees(said)
