"""Playing from far away: over a poor link, by invitation, and from another tab."""

import re

from playwright.sync_api import expect

from tests.browser.poor_link import PoorLink
from tests.games import DECK
from tests.servers import play_out

AWAY = """hidden => {
  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
}"""
PHONE_WITH_APPS = """
  window.shared = []; window.buzzes = 0;
  navigator.share = async (what) => void shared.push(what);
  navigator.vibrate = () => ++buzzes;
"""


def test_over_a_poor_link_every_tap_shows_at_once_and_counts_once(server, new_phone):
    one = server.start_table(deck=DECK)
    with PoorLink(server) as link:
        phone = new_phone().open(link, f"/t/{one.code}")
        phone.page.get_by_label("Your name").fill("Far")
        link.slow_down()

        def tap(name):
            expect(phone.button(name)).to_be_visible()
            with link.held():
                phone.tap(name)
                expect(phone.page.locator("[data-busy]")).to_have_text(name)

        link.lose("answer", "/seats")
        tap("Take a seat")
        phone.sees("Invite your team")
        assert [it["name"] for it in one.view()["players"]] == ["One", "Far"]
        one.add_bot()

        def take_turn(number, mishap):
            one.move("discard a", turn=3 * number).raise_for_status()
            expect(phone.page.get_by_role("heading", name="Your turn")).to_be_visible()
            phone.choose("Your card A", "Discard")
            mishap()
            tap("Confirm")
            expect(phone.page.get_by_role("heading", name="One’s turn")).to_be_visible()
            assert [it["seat"] for it in one.view()["history"]] == [1, 2, 3] * (number + 1)

        take_turn(0, lambda: [link.lose(it, "/moves") for it in ("request", "request", "answer")])
        take_turn(1, link.go_dead)

        one.move("discard a")
        phone.sees("Your turn")
        link.lose("answer", "/hint")
        tap("Hint")
        expect(phone.button("Confirm")).to_be_enabled()

        seats = {1: one, 2: phone.seat(server)}
        with one.watch() as watching:
            while not (view := watching.until(lambda it: it["to_move"] != 3))["over"]:
                seats[view["to_move"]].move("discard a", view["turn"])
        one.ask("POST", "/rematch", game=1)
        link.lose("answer", "/rematch")
        tap("Play again")
        phone.sees("Your turn")
        assert (one.view()["game"], link.has_lost_all) == (2, True)
        assert not any(it["wants_rematch"] for it in one.view()["players"])


def test_an_invitation_is_shared_and_a_player_in_another_tab_is_called(server, new_phone):
    one = server.start_table(deck=DECK)
    two, phone = one.invite("Two"), new_phone(has_touch=True)
    page, icon = phone.page, phone.page.locator("link[rel=icon]")
    page.add_init_script(PHONE_WITH_APPS)
    phone.sit_as(two).tap("Send the invitation")
    (shared,) = page.evaluate("shared")
    assert (shared["url"], "Hanabi" in shared["text"]) == (page.url, True)
    expect(page.get_by_label("Sound at the deal")).not_to_be_checked()

    def is_called(title, buzzes):
        expect(page).to_have_title(f"{title} · Two · Three-card Hanabi")
        expect(icon).to_have_attribute("href", re.compile("icon-lit.svg$"))
        page.wait_for_function("count => buzzes == count", arg=buzzes)

    page.evaluate(AWAY, True)
    three = one.invite("Three")
    is_called("The cards are dealt.", 1)
    assert server.http.get(re.sub(r"http://[^/]+", "", icon.get_attribute("href"))).is_success
    page.evaluate(AWAY, False)
    expect(page).to_have_title("Two · Three-card Hanabi")
    expect(icon).to_have_attribute("href", re.compile("icon.svg$"))
    page.evaluate(AWAY, True)
    one.move("discard a")
    is_called("Your turn", 2)

    play_out([one, two, three])
    page.get_by_label("Your answer to question 3").fill("Let me think")
    buzzes = page.evaluate("buzzes")
    three.ask("POST", "/rematch", game=1)
    is_called("Three would play again.", buzzes + 1)
    expect(phone.button("Me too")).to_be_in_viewport(ratio=1)
    assert phone.axe_findings() == []
    phone.tap("Me too")
    phone.sees("Waiting for One")
