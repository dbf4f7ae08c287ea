"""The page's own files, as browsers ask for them."""

import re
import shutil

import pytest

from three_card_hanabi.server import page_files
from three_card_hanabi.server.page_files import PAGE, PageFiles


def test_a_file_is_sent_whole_and_then_not_again_while_it_is_unchanged(server):
    first = server.http.get("/page/table/card.js")
    assert first.content == (PAGE / "table" / "card.js").read_bytes()
    assert first.headers["Content-Type"] == "text/javascript; charset=utf-8"
    again = server.http.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert server.http.head(first.url).headers["Content-Length"] == str(len(first.content))
    assert server.http.get(first.url, headers={"Range": "bytes=0-1"}).content == first.content[:2]


def test_the_page_is_checked_at_each_visit_and_its_files_are_kept(server):
    page = server.http.get("/")
    main = re.search(r'"(/[^"]+/main.js)"', page.text)[1]
    assert server.http.get(main).content == (PAGE / "main.js").read_bytes()
    paths = ("/", main, f"{main}x", "/api/health")
    kept = [server.http.get(path).headers["Cache-Control"] for path in paths]
    assert kept == ["no-cache", "max-age=31536000, immutable", "no-cache", "no-store"]


def test_a_changed_file_gives_the_page_new_addresses(tmp_path, monkeypatch):
    shutil.copy(PAGE / "index.html", tmp_path)
    (tmp_path / "main.js").write_text("old")
    monkeypatch.setattr(page_files, "PAGE", tmp_path)
    before = PageFiles().index()
    assert PageFiles().index() == before
    (tmp_path / "main.js").write_text("newer")
    assert PageFiles().index() != before


@pytest.mark.parametrize("path", ["absent.js", "table", "%2e%2e/server/app.py"])
def test_nothing_else_is_sent(server, path):
    assert server.http.get(f"/page/{path}").status_code == 404
