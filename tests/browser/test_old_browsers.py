"""The page keeps to what the oldest browsers that it names have, and tells older ones so."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import three_card_hanabi
from scripts.check import ROOT
from three_card_hanabi.text import language_for
from three_card_hanabi.text.language import tags

PAGE = Path(three_card_hanabi.__file__).with_name("page")
TOO_OLD = "This browser is too old"
# Each came after one of the oldest browsers that we name.
TOO_NEW = {
    "css": [
        "a { width: 3cqw }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { color: rgb(from red r g b) }",
        "a { field-sizing: content }",
        "a { grid-template-columns: subgrid }",
        "a { text-decoration: underline red }",
        "a { & b { top: 0 } }",
        "a:modal { top: 0 }",
        "@starting-style { a { top: 0 } }",
        "@media (width < 3px) { a { top: 0 } }",
    ],
    "js": [
        "form.requestSubmit();",
        "document.body.showPopover();",
        "AbortSignal.any([]);",
        "[].toSorted();",
        "requestIdleCallback(f);",
        "new CompressionStream();",
        "/(?<=a)b/;",
        "class A { static {} }",
    ],
}
OLD_ENOUGH = {"css": "a:has(b) { height: 1dvh }", "js": "structuredClone([].at(-1));"}


def code_of(file):
    return re.sub(
        r"/\*.*?\*/|^\s*//[^\n]*", "", file.read_text(encoding="utf-8"), flags=re.S | re.M
    )


def test_the_linter_names_each_line_that_is_too_new_and_no_other(tmp_path):
    files = {kind: tmp_path / f"sample.{kind}" for kind in TOO_NEW}
    for kind, file in files.items():
        file.write_text("\n".join([*TOO_NEW[kind], OLD_ENOUGH[kind]]))
    command = ["node", "scripts/browser_floor.mjs", *files.values()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert {*re.findall(r"sample\.(\w+):(\d+):", done.stdout)} == {
        (kind, str(line + 1)) for kind in TOO_NEW for line in range(len(TOO_NEW[kind]))
    }


@pytest.mark.parametrize("sentence", ["page.too-old.needs", "page.too-old.site-needs"])
def test_every_language_names_the_same_browsers(sentence):
    named = [
        re.findall(r"[A-Za-z]+ \d[\d.]*\d", language_for(it).sentence(sentence)) for it in tags()
    ]
    assert named == [named[0]] * len(named)
    assert "Firefox 121" in named[0]  # The first with :has().


def test_the_check_itself_is_in_the_oldest_syntax():
    assert not re.search(r"=>|`|\?[.?]|\.\.\.|,\s*\)|\b(const|let)\b", code_of(PAGE / "too-old.js"))


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.HTMLDialogElement",
        "delete window.TextDecoderStream",
        "delete Array.prototype.at",
        "CSS.supports = (what) => what !== 'height'",
        "CSS.supports = (what) => !what.includes(':has(')",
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
