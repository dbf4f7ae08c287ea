"""Chosen rules stay chosen, and are in sight wherever they will be used."""

import pypdfium2
from playwright.sync_api import expect

from tests.browser.test_sheets import as_file
from tests.formats.test_sheets import OWN
from tests.servers import Teacher
from three_card_hanabi.formats.sheet.writing import write_sheet


def change(phone, label, value):
    phone.tap("Change the rules")
    phone.page.get_by_label(label).select_option(value)
    phone.tap("Use these rules")


def test_the_front_page_keeps_a_sheet_until_it_is_reset(server, new_phone):
    phone = new_phone().open(server)
    phone.tap("Change the rules")
    phone.page.get_by_label("A sheet…").set_input_files(as_file(write_sheet(OWN)))
    phone.sees("Understood from")
    phone.tap("Use these rules")
    phone.page.reload()
    phone.tap("Play now with bots")
    phone.sees("Your turn")
    assert phone.seat(server).view()["rules"] == OWN.rules.settings()
    phone.page.go_back()
    phone.sees("Lives: 2")

    phone.tap("For teachers")
    expect(phone.page.locator("dialog")).to_contain_text(OWN.title)
    with phone.page.expect_download() as download:
        phone.tap("PDF, A4")
    rules_page = pypdfium2.PdfDocument(download.value.path())[0]
    assert "2 lives" in rules_page.get_textpage().get_text_range()
    phone.tap("Close")
    phone.tap("Reset the rules")
    phone.page.reload()
    phone.tap("For teachers")
    phone.sees("The usual rules.")


def test_rules_that_were_kept_but_are_damaged_block_nothing(server, new_phone):
    phone = new_phone().open(server)
    for damaged in ("{", '{"rules": {"lives": 99}}'):
        phone.page.evaluate("it => localStorage['hanabi:rules:front'] = it", damaged)
        phone.page.reload()
        phone.tap("For teachers")
        phone.sees("The usual rules.")


def test_changed_cards_are_told_in_words(server, new_phone):
    phone = new_phone().open(server)
    change(phone, "Highest number", "5")
    phone.sees("Numbers 1 to 5, one of each card")
    change(phone, "1s", "3")
    phone.sees("Each colour has three 1s, one 2, one 3, one 4 and one 5")


def test_the_lab_keeps_its_rules_through_a_reload_and_a_game(server, new_phone):
    phone = new_phone()
    phone.page.route("**/api/lab", lambda route: route.abort())
    phone.open(server, "/lab").page.get_by_label("Lives").select_option("1")
    phone.sees("Lives: 1")
    phone.page.reload()
    phone.tap("Play these rules")
    phone.give_name("One")
    phone.sees("Invite your team")
    assert phone.seat(server).view()["rules"]["lives"] == 1
    phone.page.go_back()
    phone.sees("Your rules")
    expect(phone.page.get_by_label("Lives")).to_have_value("1")


def test_a_class_keeps_its_rules_from_round_to_round_and_device_to_device(server, new_phone):
    phone = new_phone().open(server)
    change(phone, "Lives", "2")
    phone.tap("For teachers")
    phone.tap("Start a class")
    expect(phone.page.locator(".teacher .in-use")).to_have_text("Round 1 will use:Lives: 2")

    teacher = Teacher(server)
    teacher.admit("One")
    link = f"/teach/{teacher.code}#{teacher.key}"
    phone.open(server, link).sees("The usual rules.")
    tab = phone.new_tab().open(server, link)
    tab.sees("The usual rules.")
    change(phone, "Clue tokens", "2")
    tab.sees("Clue tokens: 2")
    phone.page.reload()
    phone.sees("Clue tokens: 2")
    phone.tap("Start round 1")
    phone.tap("End round 1")
    other = new_phone().open(server, link)
    expect(other.page.locator(".in-use")).to_have_text("Round 2 will use:Clue tokens: 2")
    other.tap("Start round 2")
    other.sees("End round 2")
    assert [it["rules"]["clue_tokens"] for it in teacher.view()["rounds"]] == [2, 2]
