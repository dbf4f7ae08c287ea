import re

from playwright.sync_api import expect

from tests.browser.phones import LAPTOP
from three_card_hanabi import Record
from three_card_hanabi.analysis.best_score import best_score


def test_three_phones_play_a_whole_game_through_a_reload_and_a_restart(start_server, new_phone):
    server = start_server()
    one, two, three = phones = [new_phone().open(server) for _ in range(3)]
    assert not one.page.evaluate("isSecureContext")
    one.tap("Start a table")
    one.give_name("One")
    code = one.page.locator(".code b").inner_text()
    two.page.get_by_label("Table or class code").fill(code)
    two.tap("Join")
    two.give_name("Two")
    two.sees("Invite your team")
    three.page.get_by_label("Table or class code").fill(
        one.page.get_by_label("Link", exact=True).input_value()
    )
    three.tap("Join")
    three.give_name("Three")

    names = ["One", "Two", "Three"]
    for turn in range(12):
        phone, teammate = phones[turn % 3], names[(turn + 1) % 3]
        if turn == 4:
            phone.page.reload()
        if turn == 7:
            server.kill()
            phone.sees("Reconnecting")
            server.start()
        expect(phone.page.get_by_role("heading", name="Your turn")).to_be_visible()
        assert phone.overflow() == [0, 0]
        expect(phone.page.locator(".own .face")).to_have_count(0)
        if turn < 3:
            phone.move(f"{teammate}’s card A", re.compile(r"^\d$"))
            expect(phones[(turn + 1) % 3].card("Your card A")).to_have_accessible_name(
                re.compile(r"hidden. Told: a \d")
            )
        else:
            if turn == 10:
                phone.sees("Last round: 2 turns left")
            phone.move("Your card B", "Play" if turn == 3 else "Discard")

    with one.page.expect_download() as download:
        one.page.get_by_role("link", name="Download the record").click()
    game = Record.from_json(download.value.path().read_text()).game
    result = f"{game.score} out of {best_score(game.rules, game.deck)}"
    for phone in phones:
        expect(phone.page.get_by_role("heading", name=result)).to_be_visible()
        phone.sees("The pile ran out")
        phone.sees("a limit on talking can be the whole game")
        expect(phone.page.locator(".questions li")).to_have_count(3)
        shown = [
            card.get_attribute("aria-label")
            for card in phone.page.locator(".revealed [role=img]").all()
        ]
        assert shown == [f"{c.colour} {c.number}" for s in (1, 2, 3) for c in game.hand(s)]
    for phone in phones:
        phone.tap("Play again")
    expect(two.page.get_by_role("heading", name="Your turn")).to_be_visible()
    one.sees("Two’s turn")


def test_one_person_plays_two_bots_by_keyboard_alone(server, new_phone):
    phone = new_phone(viewport=LAPTOP).open(server)
    page, press = phone.page, phone.page.keyboard.press

    def reach(label, key="Tab"):
        for _ in range(15):
            press(key)
            focused = "(it = document.activeElement).ariaLabel ?? it.textContent"
            if page.evaluate(focused).startswith(label):
                return press("Enter")
        raise AssertionError(f"{key} never reached {label}")

    phone.sees("Play now with bots")
    reach("Play now with bots")
    our_turn, the_end = page.locator(".dock.ours:not(:has(.options))"), page.locator(".ending")
    expect(our_turn).to_be_visible()
    reach("Your card A")
    press("Escape")
    expect(phone.card("Your card A")).to_be_focused()

    reach("Comet’s card A", "ArrowRight")
    press("Enter")
    while not the_end.is_visible():
        reach("Confirm")
        expect(our_turn.or_(the_end)).to_be_visible()
        if our_turn.is_visible():
            reach("Your card A", "ArrowLeft")
            reach("Discard", "ArrowRight")

    expect(page.get_by_role("heading", level=1)).to_be_focused()
    announced = page.get_by_role("log").text_content()
    assert f"You scored {phone.seat(server).view()['score']}." in announced
    assert phone.seat(server).view()["history"][-1]["text"] in announced
    reach("Play again")
    expect(our_turn).to_be_visible()
