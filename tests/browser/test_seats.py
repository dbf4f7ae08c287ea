"""Nobody loses their seat, and nobody lands in someone else's."""

import re

from playwright.sync_api import expect

from tests.servers import refusal


def lose_one_answer(phone, url):
    """The request reaches the server, and its answer never comes back."""

    def lose(route):
        route.fetch(url=route.request.url.replace("hanabi.test", "127.0.0.1"))
        route.abort()

    phone.page.route(url, lose, times=1)


def test_joining_again_after_a_lost_answer_takes_one_seat_which_can_be_left(server, new_phone):
    one = server.start_table()
    phone = new_phone().open(server, f"/{one.code}")
    lose_one_answer(phone, "**/seats")
    phone.give_name("One")
    phone.sees("One is already seated")
    phone.give_name("Two")
    phone.sees("Invite your team")
    assert len(one.view()["players"]) == 2
    phone.tap("Leave")
    phone.sees("Play now")
    assert len(one.view()["players"]) == 1


def test_three_tabs_hold_three_seats_and_a_fourth_asks_before_it_shows_a_card(server, new_phone):
    first = new_phone().open(server)
    first.tap("Start a table")
    first.give_name("One")
    first.sees("Invite your team")
    one, tabs = first.seat(server), [first, first.new_tab(), first.new_tab()]
    tabs[1].join(one, "Two")
    tabs[2].join(one, "Three")
    for tab, name in zip(tabs, ["One", "Two", "Three"], strict=True):
        tab.page.reload()
        expect(tab.page.locator(".held")).to_have_count(6)
        expect(tab.card(f"{name}’s card")).to_have_count(0)

    fourth = first.new_tab().open(server, f"/t/{one.code}")
    fourth.sees("Who is playing here?")
    expect(fourth.page.locator(".card")).to_have_count(0)
    fourth.tap("I am Two")
    expect(fourth.card("One’s card A")).to_be_visible()
    expect(fourth.card("Two’s card")).to_have_count(0)


def test_a_phone_with_one_seat_comes_back_to_it_unasked(server, new_phone):
    one, phone = server.start_table(), new_phone()
    phone.join(one, "Two")
    one.add_bot()
    again = phone.new_tab().open(server)
    phone.page.close()
    again.page.get_by_role("link", name="Back to table").click()
    again.sees("One’s turn")

    again.page.context.set_offline(True)
    again.sees("Reconnecting")
    one.move("discard a")
    again.page.context.set_offline(False)
    again.page.set_viewport_size({"width": 640, "height": 360})
    again.move("Your card A", "Discard")


def test_a_socket_that_has_silently_died_is_replaced(server, new_phone):
    one, two, _ = server.full_table()
    phone, lines = new_phone(), []
    phone.page.clock.install()
    phone.page.route_web_socket(
        re.compile("/live"), lambda line: lines.append(line.connect_to_server())
    )
    phone.sit_as(two).sees("One’s turn")
    lines[0].on_message(lambda _: None)
    one.move("discard a")
    phone.page.clock.run_for(20_000)
    phone.sees("Your turn")
    assert len(lines) > 1


def test_a_seat_moves_to_another_device_and_back_by_links_that_work_once(server, new_phone):
    one, *_ = server.full_table()
    old, new, third = new_phone().sit_as(one), new_phone(), new_phone()
    old.tap("Menu")
    old.tap("Move my seat to another device")
    link = old.page.get_by_label("Link", exact=True).input_value()
    new.page.goto(link)
    lose_one_answer(new, "**/links/use")
    new.tap("Move my seat here")
    new.move("Your card A", "Discard")
    assert "#" not in new.page.url
    old.sees("This seat is no longer here")
    expect(old.page.locator(".card, dialog")).to_have_count(0)
    new.tap("Menu")
    new.tap("Move my seat to another device")
    old.page.goto(new.page.get_by_label("Link", exact=True).input_value() + ".")
    old.sees("Is this your own seat?")
    expect(old.page.get_by_text("Keep the seat that I have")).to_have_count(0)
    old.tap("Move my seat here")
    old.sees("Two’s turn")
    third.page.goto(link)
    third.tap("Move my seat here")
    third.sees("This link has been used")


def test_a_bot_stands_in_until_the_owner_takes_the_seat_back(start_server, new_phone):
    one, two, three = start_server(away_after=0.5).full_table()
    with three.watch():
        staying = new_phone().sit_as(one)
        staying.sees("Two has been gone")
        staying.tap("Let a bot play")
        staying.move("Your card A", "Discard")
        staying.sees("Three’s turn")
        returning = new_phone().sit_as(two)
        returning.tap("Take my seat back")
        returning.sees("Three’s turn")
        assert two.view()["players"][1]["bot"] is None


def test_someone_idle_is_warned_and_then_a_bot_is_offered(start_server, new_phone):
    server = start_server(warn_after=1, replace_after=600)
    one, two, _ = server.full_table()
    idle, waiting = new_phone().sit_as(one), new_phone().sit_as(two)
    idle.sees("Still there?")
    assert refusal(two.ask("PUT", "/seats/1/stand-in")) == (409, "not-away")
    with idle.page.expect_response("**/here") as answer:
        idle.tap("I am here")
    assert not answer.value.json()["players"][0]["warned"]
    idle.tap("How to play")
    with idle.page.expect_response("**/here"):
        idle.page.get_by_role("dialog").get_by_role("button", name="I am here").click()
    idle.page.keyboard.press("Escape")

    server.kill()
    server.pace["replace_after"] = 1.5
    server.start()
    waiting.sees("One has been idle")
    waiting.tap("Let a bot play")
    waiting.sees("Your turn")
    idle.tap("Take my seat back")
    idle.sees("Two’s turn")


def test_a_visitor_watches_with_no_hands(server, new_phone):
    one, *_ = server.full_table()
    phone = new_phone().open(server, f"/t/{one.code}")
    phone.sees("you are watching")
    expect(phone.page.locator(".card")).to_have_count(0)


def test_a_code_is_found_however_it_is_typed_or_pasted(server, new_phone):
    phone, code = new_phone(), server.start_table().code
    link = f"http://10.0.0.7:8710/t/{code}"
    for typed in (
        f" {code[:3]}\xa0{code[3:]} ",
        link,
        link.upper(),
        f"Join us at {link}.",
        f"Join us: <{link}/>",
        f"school.test/{code}",
    ):
        phone.open(server).page.get_by_label("Table or class code").fill(typed)
        phone.tap("Join")
        phone.sees("At the table: One")
