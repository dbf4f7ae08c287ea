"""The settings about talking, and house rules, at the table."""

import re

from playwright.sync_api import expect

from tests.browser.test_layout import assert_tidy
from tests.games import DECK
from tests.servers import Teacher, play_out

AWKWARD = ["W" * 280, "אסור לדבר! " * 25, "<b>Hum</b> your clues.", "x" * 280, "y " * 140]


def test_one_tap_chooses_the_only_clue_that_a_card_allows(server, new_phone):
    one, *_ = server.full_table(deck=DECK, rules={"clue_about": "number", "clue_marks": "one"})
    phone = new_phone(has_touch=True).sit_as(one)
    phone.card("Three’s card B").tap()
    expect(phone.page.locator(".option")).to_have_text(["2"])
    phone.button("Confirm").tap()
    phone.sees("You told Three: card B is a 2.")
    expect(phone.card("Three’s card A: blue 2. Told: nothing.")).to_be_visible()
    expect(phone.page.locator(".marked")).to_have_count(1)
    phone.tap("How to play")
    phone.sees("play the card that I pointed at")
    expect(phone.page.locator("dialog")).not_to_contain_text("newest")


def test_what_you_see_of_your_cards_is_not_what_you_were_told(server, new_phone):
    phone = new_phone()
    for own_cards, first, second, drawn in [
        ("open", "green 1", "red 2", "red 3"),
        ("numbers", "a 1, colour hidden", "a 2, colour hidden", "a 3, colour hidden"),
        ("colours", *(f"a {it} card, number hidden" for it in ("green", "red", "red"))),
    ]:
        one, two, _ = server.full_table(deck=DECK, rules={"own_cards": own_cards})
        one.move("clue 2 green")
        phone.sit_as(two)
        expect(phone.card(f"Your card A: {first}. Told: green.")).to_be_visible()
        expect(phone.card(f"Your card B: {second}. Told: nothing.")).to_be_visible()
        expect(phone.page.locator(".told .chip")).to_have_count(1)
        expect(phone.page.locator(".own .face")).to_have_count(2 if own_cards == "open" else 0)
        two.move("play a")
        expect(phone.page.locator("#announcer")).to_contain_text(f"You drew {drawn}.")
    reasons = {it["why_not"] for it in two.ask("GET", "/deductions").json()["cards"]["3"]}
    assert "You can see that it is red." in reasons
    assert not any("told" in reason for reason in reasons if reason)


def test_a_clue_and_then_a_play_by_keyboard(server, new_phone):
    one, two, three = server.full_table(deck=DECK, preset="hint-then-play")
    phone = new_phone().sit_as(one)
    step, news = phone.page.locator("[aria-current=step]"), phone.page.locator("#announcer")

    def press(*keys):
        for key in keys:
            phone.page.keyboard.press(key)

    expect(step).to_have_text("Give a clue")
    press("ArrowRight", "Enter", "Enter", "ArrowLeft", "Enter")
    expect(step).to_have_text("Play a card")
    expect(news).to_contain_text("You told Two: card A is green. Now play a card.")
    expect(phone.card("Your card A")).to_be_focused()
    assert phone.axe_findings() == []
    press("Enter")
    assert not re.search("Discard|Clues", phone.page.locator("main").inner_text())
    press("ArrowRight", "Enter")
    phone.sees("Two’s turn")

    for seat, clue in [(two, "clue 1 blue"), (three, "clue 2 red")]:
        seat.move(clue).raise_for_status()
        seat.move("play a")
    expect(news).to_contain_text("Your turn. Give a clue first")
    expect(phone.page.locator(".latest")).to_contain_text("Two told you: card A is blue.")
    expect(phone.page.locator(".own .marked")).to_have_count(1)


def test_open_hands_pass_a_device_on_with_no_cover(server, new_phone):
    rules = {"players": 2, "own_cards": "open", "actions": "clue-then-play"}
    seats = [one := server.start_table(deck=DECK, rules=rules), one.invite("Two")]
    stored = {
        f"hanabi:seat:{one.code}:{name}": it.key
        for name, it in zip(["One", "Two"], seats, strict=True)
    }
    stored[f"hanabi:shared:{one.code}"] = "yes"
    phone = new_phone().open(server)
    phone.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    phone.open(server, f"/t/{one.code}").move("Two’s card A", "green")
    phone.move("Your card A", "Play")
    phone.tap("Pass to Two")
    expect(phone.card("Your card A: green 1. Told: green.")).to_be_visible()


def test_house_rules_are_seen_from_the_door_to_the_review(server, new_phone):
    one = server.start_table(deck=DECK, house_rules=AWKWARD, talking=True)
    two = one.invite("Two")
    phone = new_phone().open(server, f"/t/{one.code}")

    def shows_them():
        phone.sees("<b>Hum</b> your clues.")
        assert phone.overflow()[0] == 0
        assert not re.search("No talking|Now you can talk", phone.page.inner_text("body"))

    shows_them()
    three = phone.join(one, "Three")
    assert_tidy(phone, whole=True)
    phone.tap("House rules Talking is allowed")
    shows_them()
    assert phone.axe_findings() == []
    phone.tap("Close")
    play_out([one, two, three])
    phone.sees("Talk it over")
    phone.tap("How to play")
    shows_them()
    phone.open(server, f"/r/{one.view()['ending']['review']}")
    shows_them()


def test_rounds_that_differ_only_in_what_is_up_to_the_players_look_different(server, new_phone):
    teacher = Teacher(server)
    (key,) = teacher.admit("Window", paper=True)
    for chosen in [{}, {"talking": True}, {"house_rules": ["Hum."]}]:
        teacher.ask("POST", "/rounds", **chosen).raise_for_status()
        teacher.ask("PUT", "/paper", key, score=5, answers=[])
        teacher.ask("POST", "/rounds/end")
    teacher.ask("PUT", "/slide", kind="compare")
    phone = new_phone().open(server, f"/projector/{teacher.code}#{teacher.board()['projector']}")
    names = phone.page.locator(".outcome bdi")
    expect(names).to_have_text(["Usual rules", "Talking allowed", "Hum."])
    assert phone.overflow()[0] == 0


def test_a_bots_clue_to_you_comes_with_its_meaning(server, new_phone):
    deck = ["R1", "B4", "R3", "G3", "R4", "G4", "B3", "B2", "G2", "R2", "B1", "G1"]
    one = server.start_table(deck=deck)
    one.add_bot()
    one.add_bot()
    phone = new_phone().sit_as(one)
    phone.move("Your card B", "Discard")
    expect(phone.page.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(phone.page.locator(".dock .means").first).to_have_text("It means “play card A”.")
    expect(phone.page.locator("#announcer")).to_contain_text("It means “play card A”.")
    assert phone.overflow() == [0, 0]
