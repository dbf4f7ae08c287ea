"""The host's own pages, when the tunnel dies and comes back at another address."""

from playwright.sync_api import expect

from tests.browser.classes import open_desk, open_projector
from tests.browser.phones import LAPTOP
from tests.servers import Teacher
from tests.sharing import StandIn, needs_a_shell, sharing

SECOND = "some-words-2.trycloudflare.com"


@needs_a_shell
def test_the_hosts_pages_follow_a_new_address_and_a_guest_keeps_their_seat(tmp_path, new_phone):
    stand_in = StandIn(tmp_path)
    with sharing(stand_in) as server:
        seat, teacher = server.start_table(), Teacher(server)
        guest = seat.invite("Two")
        lobby = new_phone(viewport=LAPTOP).sit_as(seat)
        desk, wall = open_desk(lobby.new_tab(), teacher), open_projector(lobby.new_tab(), teacher)
        link = lobby.page.locator("#screen").get_by_label("Link", exact=True)
        expect(link).to_have_value(f"{stand_in.latest['address']}/t/{seat.code}")
        for page in (desk, wall):
            page.sees("some-words-1.trycloudflare.com")

        stand_in.process.kill()
        expect(link).to_have_value(f"https://{SECOND}/t/{seat.code}")
        lobby.sees("To keep their seats")
        offered = desk.page.locator("dialog").get_by_label("Link", exact=True)
        expect(offered).to_have_value(f"https://{SECOND}/c/{teacher.code}")
        for page in (desk, wall):
            page.sees(SECOND)

        moved = new_phone().open(server, f"/t/{seat.code}#seat={guest.key}")
        moved.page.locator("button.main").click()
        expect(moved.button("Menu")).to_be_visible()
        assert moved.seat(server).key == guest.key


def test_a_page_that_the_tunnel_refused_a_file_loads_again(server, new_phone):
    phone, refused = new_phone(), []

    def through_a_full_tunnel(route):
        path = route.request.url.partition(SECOND)[2]
        if path.endswith("/dom.js") and not refused:
            refused.append(path)
            route.fulfill(status=429)
        else:
            answer = server.http.get(path)
            route.fulfill(body=answer.content, content_type=answer.headers["content-type"])

    phone.page.route("**/*", through_a_full_tunnel)
    phone.page.add_init_script("Math.random = () => 0")
    phone.page.goto(f"https://{SECOND}/t/{server.start_table().code}", wait_until="commit")
    expect(phone.page.get_by_label("Your name")).to_be_visible()
    assert refused
