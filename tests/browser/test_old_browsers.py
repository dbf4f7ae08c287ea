"""The page keeps to what iOS 15.4 has, and tells older browsers that they will not do."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import three_card_hanabi

PAGE = Path(three_card_hanabi.__file__).with_name("page")
TOO_OLD = "This browser is too old"
# The likeliest of what came later. tsconfig.json keeps out the newer built-in methods.
NEWER = {
    "*.css": [
        r"\d(cq[a-z]+|r?lh)\b",
        r"@(container|property|scope|starting-style)\b",
        r"@media[^{]*[<>]",
        r"\b(color-mix|light-dark|round|mod|sin|cos)\(|\(from ",
        r"\b(container(-type|-name)?|overscroll-behavior|scrollbar-gutter|field-sizing):",
        r"\bsubgrid\b|overflow(-[xy])?: clip",
        r":(modal|popover-open|user-invalid|user-valid)\b|&",
        r"text-decoration: \S+ ",
    ],
    "*.js": [
        r"\(\?<[=!]",
        r"\bstatic \{",
        r"\.(requestSubmit|showPicker|showPopover|checkVisibility|inert|canParse)\b",
        r"\b(requestIdleCallback|AbortSignal\.(any|timeout))\(",
    ],
}


def code_of(file):
    return re.sub(
        r"/\*.*?\*/|^\s*//[^\n]*", "", file.read_text(encoding="utf-8"), flags=re.S | re.M
    )


@pytest.mark.parametrize("files", NEWER)
def test_the_page_uses_nothing_newer_than_ios_15_4(files):
    sources = {file.name: code_of(file) for file in PAGE.rglob(files)}
    assert sources
    newer = "|".join(NEWER[files])
    found = [(name, it[0]) for name, code in sources.items() for it in re.finditer(newer, code)]
    assert found == []


def test_the_check_itself_is_in_the_oldest_syntax():
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|,\s*\)|\b(const|let)\b", code_of(PAGE / "too-old.js"))


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.HTMLDialogElement",
        "delete window.TextDecoderStream",
        "delete Array.prototype.at",
        "CSS.supports = () => false",
    ],
)
def test_an_older_browser_is_told_so_and_the_game_never_starts(server, new_phone, lack):
    page, asked = new_phone().page, []
    page.add_init_script(lack)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("heading", name=TOO_OLD)).to_be_in_viewport()
    page.wait_for_function("() => document.readyState === 'complete'")
    assert page.locator("#screen").inner_html() == ""
    assert not [url for url in asked if "/api/" in url]


def test_a_browser_that_cannot_parse_the_modules_is_told_too(server, new_phone):
    page = new_phone().page
    page.add_init_script("delete window.HTMLDialogElement; delete window.CSS")
    page.route("**/main.js", lambda route: route.fulfill(body="(", content_type="text/javascript"))
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("heading", name=TOO_OLD)).to_be_in_viewport()


def test_a_browser_that_will_do_is_told_nothing(server, new_phone):
    phone = new_phone().open(server)
    phone.sees("Play now with bots")
    expect(phone.page.get_by_text(TOO_OLD)).to_be_hidden()
