"""Remakes the picture that a chat shows for a link, from the front page's own sky."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scripts.check import chromium
from tests.browser.conftest import FLAGS
from tests.servers import Server
from three_card_hanabi.server.page_files import PAGE
from three_card_hanabi.server.previews import HEIGHT, PICTURE, WIDTH

# Some chats crop it to a square, so the name stays in the middle.
POSTER = """
.hero { position: fixed; inset: 0; z-index: 9; height: auto; border-radius: 0; --card: 190px;
        justify-content: center; }
.hero :is(.fan, .language) { display: none; }
.hero .burst.red { top: 2%; left: -1%; width: 33%; }
.hero .burst.blue { top: -10%; right: -3%; width: 36%; }
.hero .burst.green { right: 15%; bottom: 2%; width: 19%; }
"""

if __name__ == "__main__":
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data))
        try:
            page = playwright.chromium.launch(executable_path=chromium(), args=FLAGS).new_page(
                viewport={"width": WIDTH, "height": HEIGHT},
                reduced_motion="reduce",
                bypass_csp=True,
            )
            page.goto(f"http://hanabi.test:{server.port}", wait_until="networkidle")
            page.add_style_tag(content=POSTER)
            page.screenshot(path=PAGE / PICTURE.removeprefix("/page/"), quality=80)
        finally:
            server.kill()
