"""What a chat shows for a link."""

import re

from tests.servers import Teacher


def preview(server, path, **headers):
    page = server.http.get(path, headers=headers, follow_redirects=True).text
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page))


def test_an_invitation_unfurls_with_a_title_and_a_picture_and_takes_no_seat(server):
    one = server.start_table("Secretname", title="Secrettitle")
    shown = preview(server, f"/t/{one.code}")
    assert shown["title"] == "Join a game of Three-card Hanabi"
    assert shown["image"] == f"http://127.0.0.1:{server.port}/page/preview.jpg"
    picture = server.http.get(shown["image"])
    assert picture.headers["Content-Type"] == "image/jpeg"
    assert len(picture.content) < 300_000  # Some chats show no larger one.
    assert "Secret" not in server.http.get(f"/t/{one.code}").text
    assert shown == preview(server, "/t/000000") == preview(server, f"/{one.code}")
    assert len(one.view()["players"]) == 1


def test_any_other_link_has_the_games_name_in_the_readers_language(server):
    for path in ("/", "/d", f"/c/{Teacher(server).code}"):
        assert preview(server, path, **{"Accept-Language": "de"})["title"] == "Drei-Karten-Hanabi"
