import re

from tests.formats.test_sheets import OWN
from tests.servers import play_out
from three_card_hanabi.formats.sheet.reading import read_sheet
from three_card_hanabi.formats.sheet.writing import write_sheet


def as_file(content):
    return {"name": "mine.md", "mimeType": "text/markdown", "buffer": content}


def test_a_sheet_opened_on_the_page_sets_the_tables_rules_title_and_questions(server, new_phone):
    phone = new_phone().open(server)
    phone.tap("Change the rules")
    picker = phone.page.get_by_label("A sheet…")
    picker.set_input_files(as_file(write_sheet(OWN).replace(b"2 lives, such", b"4 lives, such")))
    phone.sees("contradicts itself")
    picker.set_input_files(as_file(write_sheet(OWN)))
    phone.sees("Lives: 2")
    assert phone.axe_findings() == []
    phone.tap("Use these rules")
    phone.tap("Start a table")
    phone.give_name("One")
    phone.sees("Invite your team")
    phone.sees(OWN.title)
    one = phone.seat(server)
    play_out([one, one.invite("Two"), one.invite("Three")])
    phone.sees("Who led?")


def test_a_long_title_does_not_push_the_menu_off_a_phone(server, new_phone):
    phone = new_phone().sit_as(server.start_table(title="A very long title " * 15))
    phone.sees("Invite your team")
    assert phone.overflow()[0] == 0


def test_the_lab_saves_its_rules_as_a_sheet(server, new_phone):
    phone = new_phone().open(server, "/lab")
    phone.page.get_by_label(re.compile("^Clue tokens")).select_option("6")
    with phone.page.expect_download() as saved:
        phone.tap("Save as a sheet")
    sheet, _ = read_sheet(saved.value.path().read_text(encoding="utf-8"))
    assert sheet.rules.changes() == {"clue_tokens": 6}
