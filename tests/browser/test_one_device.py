"""Pass-and-play."""

import re

from playwright.sync_api import expect

NAMES = ["One", "Two", "Three"]


def deal(phone, names=NAMES):
    for seat, name in enumerate(names, start=1):
        phone.page.get_by_label(f"Player {seat}").fill(name)
    phone.tap("Deal")


def opened(phone, server):
    phone.page.clock.install()
    phone.open(server).tap("Start a table")
    phone.tap("Or all play on this device")
    return phone


def uncover(phone, name):
    phone.sees(f"Pass this to {name}")
    phone.page.clock.run_for(1500)
    phone.tap(f"I am {name}")


def test_one_device_is_passed_round_and_shows_only_its_holders_view(start_server, new_phone):
    phone = opened(new_phone(), start_server(away_after=0.05, warn_after=0))
    deal(phone, ["One", "Two", "W" * 41])
    phone.sees('"WWWWWWWWWWWW…" has more')
    assert {*phone.page.evaluate("Object.keys(localStorage)")} <= {"hanabi:front-rules"}
    deal(phone)
    for turn in range(9):
        name = NAMES[turn % 3]
        if turn == 4:
            assert phone.axe_findings() == []
            phone.page.reload()
        phone.sees(f"Pass this to {name}")
        assert not re.search(r"red|blue|green", phone.page.locator("body").text_content())
        uncover(phone, name)
        phone.move("Your card A", "Discard")
        expect(phone.card(f"{name}’s card")).to_have_count(0)
        expect(phone.page.locator(".notice, .nameplate:has-text('away')")).to_have_count(0)
        if turn < 8:
            phone.tap(re.compile("Hide my view"))

    phone.sees("Now you can talk")
    for _ in ("as it ended", "after a reload"):
        expect(phone.page.locator(".revealed .nameplate")).to_have_text(NAMES)
        expect(phone.page.locator(".log")).not_to_contain_text("You ")
        phone.page.reload()
    phone.page.get_by_label("Who is answering?").select_option("Two")
    phone.page.get_by_label("Your answer to question 1").fill("Mine")
    phone.page.keyboard.press("Enter")
    phone.sees("Two: Mine")
    phone.tap("Play again")
    phone.sees("Pass this to Two")


def test_the_cover_stays_down_for_as_long_as_the_tapping_goes_on(server, new_phone):
    phone = opened(new_phone(viewport={"width": 740, "height": 360}), server)
    deal(phone, ["W" * 40, "Two", "Three"])
    expect(phone.page.locator(".cover .button")).to_be_in_viewport(ratio=1)
    uncover(phone, "W" * 40)
    phone.move("Your card A", "Discard")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 2)
    phone.tap(re.compile("Hide my view"))
    for _ in range(4):
        phone.sees("Pass this to Two")
        phone.page.clock.run_for(600)
        phone.button("I am Two").click(force=True)
    expect(phone.button("I am Two")).to_be_disabled()
    uncover(phone, "Two")
    phone.sees("Your turn")


def test_a_browser_that_throws_on_sockets_still_plays(server, new_phone):
    phone = new_phone()
    phone.page.add_init_script("WebSocket = function () { throw new Error('Not allowed') }")
    deal(opened(phone, server))
    for name in NAMES[:2]:
        uncover(phone, name)
        phone.move("Your card A", "Discard")
        phone.tap(re.compile("Hide my view"))
    phone.sees("Pass this to Three")
