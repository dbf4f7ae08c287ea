"""The page's own files, as browsers ask for them."""

import pytest

from three_card_hanabi.server.page_files import PAGE


def test_a_file_is_sent_whole_and_then_not_again_while_it_is_unchanged(server):
    first = server.http.get("/page/table/card.js")
    assert first.content == (PAGE / "table" / "card.js").read_bytes()
    assert first.headers["Content-Type"] == "text/javascript; charset=utf-8"
    again = server.http.get(first.url, headers={"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert server.http.head(first.url).headers["Content-Length"] == str(len(first.content))
    assert server.http.get(first.url, headers={"Range": "bytes=0-1"}).content == first.content[:2]


@pytest.mark.parametrize("path", ["absent.js", "table", "%2e%2e/server/app.py"])
def test_nothing_else_is_sent(server, path):
    assert server.http.get(f"/page/{path}").status_code == 404
