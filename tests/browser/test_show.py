from playwright.sync_api import expect

from tests.browser.phones import LAPTOP


def test_the_bots_can_be_watched_with_their_reasons(start_server, new_phone):
    phone = new_phone(viewport=LAPTOP).open(start_server(show_pause=0.2))
    phone.tap("Watch the bots play")
    phone.sees("A clue means")
    expect(phone.page.locator(".thought p").first).not_to_be_empty()
    phone.tap("team")
    phone.sees("means nothing to a person")
    expect(phone.button("Deal again")).to_be_visible()
    expect(phone.page.locator(".back")).to_have_count(0)
    assert (phone.axe_findings(), phone.overflow()) == ([], [0, 0])
