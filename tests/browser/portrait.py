"""Remakes the README's picture from the real page: one table, read in three languages."""

import base64
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scripts.check import chromium
from tests.browser.conftest import FLAGS
from tests.browser.phones import PHONE, Phone
from tests.servers import Server
from three_card_hanabi import make_bot
from three_card_hanabi.client.views import view_from
from three_card_hanabi.engine import Clue, read_move

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FRAME = "width: 270px; margin: 6px; border: 5px solid #55527a; border-radius: 24px"


def advice(seat):
    return read_move(make_bot("partner").choose(view_from(seat.view())).move)


def shots(browser, server):
    def phone(locale, scheme):
        looks = {"color_scheme": scheme, "reduced_motion": "reduce", "device_scale_factor": 2}
        return Phone(browser.new_page(viewport=PHONE, locale=locale, **looks))

    english, japanese, spanish = phone("en", "light"), phone("ja", "light"), phone("es", "dark")
    front = phone("en", "dark").open(server)
    front.sees("Play now")
    yield picture_of(front)

    # Deals are shuffled, so keep playing until one makes a good picture.
    while True:
        amy = server.start_table("Amy")
        seats, middle = [amy, amy.invite("Hiro"), amy.invite("Inés")], None
        while to_move := (view := amy.view())["to_move"]:
            move = advice(seats[to_move - 1])
            if to_move == 1 and view["score"] >= 3 and isinstance(move, Clue) and not middle:
                english.sit_as(amy).card("Hiro’s card A").click()
                english.page.locator(".option").first.click()
                japanese.sit_as(seats[1]).page.locator(".own .held").first.wait_for()
                middle = [picture_of(english), picture_of(japanese)]
            seats[to_move - 1].move(str(move))
        if middle and view["score"] >= 8:
            break
    yield from middle
    spanish.sit_as(seats[2]).sees(re.compile("reparto"))
    yield picture_of(spanish)


def picture_of(screen, **options):
    screen.page.evaluate("document.fonts.ready.then(() => {})")
    return screen.page.screenshot(animations="disabled", **options)


def remake(name, frame, shots):
    """Puts the shots side by side."""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        server = Server(Path(folder), bot_pause=0)
        try:
            sources = [base64.b64encode(shot).decode() for shot in shots(browser, server)]
        finally:
            server.kill()
        frames = "".join(f'<img style="{frame}" src="data:image/png;base64,{s}">' for s in sources)
        page = browser.new_page()
        page.set_content(f'<div style="display: inline-flex">{frames}</div>')
        page.locator("div").screenshot(path=IMAGES / name, omit_background=True)


if __name__ == "__main__":
    remake("phones.png", FRAME, shots)
