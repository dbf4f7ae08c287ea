"""Each player's own language."""

import re

from playwright.sync_api import expect

from tests.browser.proofreader import PROOFREAD
from tests.browser.test_one_device import deal, opened
from tests.games import DECK
from three_card_hanabi.text import language_for

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    const get = () => { throw new DOMException("", "SecurityError"); };
    Object.defineProperty(window, name, { get });
}"""


def says(tag, message_id):
    return language_for(tag).sentence(message_id)


def reads(phone, tag):
    expect(phone.page.locator("html")).to_have_attribute("lang", tag)


def choose(phone, name):
    phone.page.locator("button:has(.icon.language)").last.click()
    phone.tap(re.compile(name))


def test_three_people_at_one_table_read_it_in_three_languages(server, new_phone):
    seats = one, *_ = server.full_table(deck=DECK, house_rules=["Ours, as written."])
    fonts = {"de-AT": set(), "hi-IN": {"hi"}, "ja": {"ja", "ja-bold"}}
    phones, loaded = {}, {}
    for locale, seat in zip(fonts, seats, strict=True):
        phone, urls = new_phone(locale=locale), loaded.setdefault(locale, [])
        phone.page.on("request", lambda request, urls=urls: urls.append(request.url))
        phones[locale] = phone.sit_as(seat)
        phone.page.locator(".own .held").first.wait_for()
    one.move("clue 2 green").raise_for_status()
    for locale, phone in phones.items():
        reads(phone, tag := locale[:2])
        green = says(tag, "colour.green")[:2]
        expect(phone.page.locator(".latest")).to_contain_text(green)
        expect(phone.page.locator("#announcer")).to_contain_text(green)
        phone.page.evaluate("document.fonts.ready")
        assert phone.page.evaluate(PROOFREAD)["misfits"] == []
        phone.tap(says(tag, "page.help.title"))
        phone.sees("Ours, as written.")
        assert {*re.findall(r"([\w-]+)\.woff2", " ".join(loaded[locale]))} == {
            "fredoka",
            *fonts[locale],
        }
        assert len([url for url in loaded[locale] if url.endswith("/words")]) == 1


def test_a_change_in_mid_game_keeps_the_seat_and_is_that_tabs_own(server, new_phone):
    one, two, _ = server.full_table(deck=DECK)
    phone = new_phone().sit_as(one)
    other = phone.new_tab().sit_as(two)
    phone.tap("Menu")
    phone.page.route("**/api/words", lambda route: route.abort(), times=1)
    choose(phone, "Español")
    phone.sees(says("en", "page.unreachable"))
    assert phone.axe_findings() == []
    phone.tap("Español Spanish")
    phone.sees(says("es", "page.dock.your-turn"))
    other.tap("Menu")
    choose(other, "Français")
    reads(other, "fr")

    phone.page.reload()
    phone.sees(says("es", "page.dock.your-turn"))
    one.move("clue 2 green").raise_for_status()
    expect(phone.page.locator(".latest")).to_contain_text("verde")
    expect(other.page.locator(".latest")).to_contain_text("verte")
    phone.open(server, "/t/000000").sees(says("es", "refusal.no-table").partition("}")[2])
    reads(phone.new_tab().open(server), "fr")


def test_a_change_loses_no_seat_where_the_browser_stores_nothing(server, new_phone):
    phone = new_phone()
    phone.page.add_init_script(BLOCK_STORAGE)
    phone.open(server).tap("Play now with bots")
    phone.tap("Menu")
    choose(phone, "Deutsch")
    phone.sees(says("de", "page.dock.your-turn"))


def test_each_seat_on_a_shared_device_has_its_own_language(server, new_phone):
    def cover_for(name, tag):
        phone.sees(says(tag, "page.pass.pass-to").format(name=name))
        reads(phone, tag)

    def told_to_pass(name, tag):
        phone.sees(says(tag, "page.pass.pass-to").format(name=name))
        phone.sees(says(tag, "page.pass.look-away"))

    def take_turn(last=False):
        phone.page.clock.run_for(1500)
        phone.page.locator(".cover .button").click()
        phone.page.locator(".own .held").first.click()
        phone.page.locator(".option").nth(1).click()
        tag = phone.page.locator("html").get_attribute("lang")
        phone.tap(says(tag, "page.dock.confirm"))
        if not last:
            phone.tap(re.compile(says(tag, "page.pass.pass").partition("{")[0]))

    deal(phone := opened(new_phone(), server))
    cover_for("One", "en")
    choose(phone, "Français")
    turns = [("One", "fr"), ("Two", "en"), ("Three", "en")] * 3
    for turn, (name, tag) in enumerate(turns):
        cover_for(name, tag)
        told_to_pass(name, turns[max(turn - 1, 0)][1])
        take_turn(last=turn == 8)

    # The ending speaks to whoever is answering.
    phone.sees("Now you can talk")
    choose(phone, "Español")
    phone.sees(says("es", "page.ending.lesson"))
    writer = phone.page.locator(".who-writes select")
    expect(writer).to_have_value("Three")
    for name, tag in [("One", "fr"), ("Two", "en"), ("Three", "es")]:
        writer.select_option(name)
        phone.sees(says(tag, "the-lesson"))
        expect(writer).to_have_value(name)


def test_a_name_that_is_being_typed_outlasts_a_change(server, new_phone):
    phone = new_phone().open(server, f"/t/{server.start_table('One').code}")
    phone.page.get_by_label("Your name").fill("João")
    choose(phone, "Français")
    expect(phone.page.get_by_label(says("fr", "page.your-name"))).to_have_value("João")


def test_a_shortened_name_keeps_its_vowel_marks(server, new_phone):
    shorten = """async () => {
        const { shortened } = await import(document.querySelector("[src$='words.js']").src);
        return shortened("कीकीकीकीकी", 4);
    }"""
    assert new_phone().open(server).page.evaluate(shorten) == "कीकी…"


def test_a_browser_that_is_too_old_is_told_so_in_its_language(server, new_phone):
    page = new_phone(locale="ja").page
    page.add_init_script("delete window.HTMLDialogElement")
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("heading", name=says("ja", "page.too-old.title"))).to_be_visible()
