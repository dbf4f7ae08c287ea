"""Remakes the README's picture from the real page."""

import base64
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scripts.check import chromium
from tests.browser.conftest import FLAGS
from tests.browser.phones import PHONE, Phone
from tests.servers import Server

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "phones.png"
FRAME = "width: 300px; margin: 6px; border: 5px solid #55527a; border-radius: 24px"


def shots(browser, server):
    page = browser.new_page(viewport=PHONE, device_scale_factor=2, reduced_motion="reduce")
    phone = Phone(page)
    page.emulate_media(color_scheme="dark")
    phone.open(server).sees("Play now")
    yield page.screenshot()

    # Deals are shuffled, so keep playing until one makes a good picture.
    while True:
        one = server.start_table("Player")
        one.add_bot()
        one.add_bot()
        middle = None
        with one.watch() as watching:
            while not (view := watching.until(lambda v: v["to_move"] in (1, None)))["over"]:
                clues = [move for move in view["legal_moves"] if move.startswith("clue")]
                if clues and view["score"] >= 3 and not middle:
                    page.emulate_media(color_scheme="light")
                    phone.sit_as(one).card("Comet’s card A").click()
                    page.locator(".option").first.click()
                    middle = page.screenshot()
                told = [
                    held["told"]["colour"] or held["told"]["number"] for held in view["hands"][0]
                ]
                one.move("play b" if told[1] else "play a" if told[0] else [*clues, "discard a"][0])
        if middle and view["score"] >= 7:
            break
    yield middle
    page.emulate_media(color_scheme="dark")
    phone.sees("Challenge a friend")
    yield page.screenshot()


def remake(picture, frame, shots):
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
        page.locator("div").screenshot(path=picture, omit_background=True)


if __name__ == "__main__":
    remake(PICTURE, FRAME, shots)
