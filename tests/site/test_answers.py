"""The site's Python, run natively, answers as the server does and keeps what it is given."""

import json
import re

from tests.games import DECK
from tests.server.world import DEAL, RECORD, ROUTES, RULES
from tests.site.tabs import InBrowser, KeyValueStore  # noqa: F401
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.site.answering import routes

Shelf = KeyValueStore
NEED_A_SERVER = re.compile(
    r"/classes|/codes|/lab|/health|/invitation|/address|/links|/seats/|/here"  # Other people.
    r"|/words|/sheets/read"  # The first is a file there, and the page never asks for the second.
)
ON_BOTH = {it for it in routes.ROUTES if "/history/" not in it}  # A server keeps no history.
MADE_AT_RANDOM = re.compile(r'"(code|key|review)": "([\w-]{6}|[\w-]{32})"')


def tour(send):
    """Takes every route. It returns each request and its answer, less what is made at random."""
    told = []

    def ask(method, route, body=None, key="", **places):
        content = body if isinstance(body, bytes) else json.dumps(body).encode() if body else b""
        ok, answer, name = send(method, route.format(**places), content, key)
        is_json = answer.startswith(b"{")
        plain = json.dumps(json.loads(answer)) if is_json else answer[:8].decode()
        plain = answer.decode() if name.endswith(".md") else MADE_AT_RANDOM.sub(r"\1", plain)
        told.append((f"{method} {route}", ok, plain, re.sub(r"\d{6}", "", name)))
        return json.loads(answer) if is_json else None

    for route in ("/rules", "/sheets/write"):
        ask("POST", route, RULES | {"house_rules": ["Whisper."], "talking": True})
    ask("POST", "/rules", {"rules": {"lives": 0}})
    ask("POST", "/printout", {"paper": "letter"})
    for sheet in (write_sheet(Variant()), b"%PDF-"):
        ask("POST", "/sheets/draft", sheet)
    ask("POST", "/shows", {"bot": "nobody"})
    for route, body in {
        "/lessons": {},
        "/daily": {"day": "2027-01-01"},
        "/challenges": RULES | {"deal": DEAL, "seat": 1},
    }.items():
        ticket = ask("POST", route, body | {"name": "One"})
        ask("GET", "/tables/{code}", key=ticket["key"], code=ticket["code"])

    first = ask("POST", "/tables", {"name": "One", "deck": DECK})
    alone = {"code": first["code"], "key": first["key"]}
    for _ in range(3):
        ask("POST", "/tables/{code}/seats", {"bot": "default"}, **alone)
    for aid in ("hint", "deductions", "record"):
        ask("GET", "/tables/{code}/" + aid, **alone)

    first = ask("POST", "/tables", RULES | {"name": "A", "deck": DECK, "teammates": ["B", "C"]})
    code, keys = first["code"], [it["key"] for it in (first, *first["teammates"])]
    view = ask("GET", "/tables/{code}", code=code)
    ask("POST", "/tables/{code}/moves", {"turn": 0, "move": "clue 1 red"}, keys[0], code=code)
    while view["to_move"]:
        move = {"game": 1, "turn": view["turn"], "move": "play b"}
        view = ask("POST", "/tables/{code}/moves", move, keys[view["to_move"] - 1], code=code)
    ours = {"code": code, "review": view["ending"]["review"], "question": 0, "key": keys[0]}
    ask("PUT", "/tables/{code}/answers/{question}", {"game": 1, "text": "Luck"}, **ours)
    ask("GET", "/tables/{code}/record", **ours)
    ask("POST", "/tables/{code}/rematch", {"game": 1}, **ours)
    ask("PUT", "/reviews/{review}/answers/{question}", {"text": "Haste"}, **ours)
    for part in ("", "/deal", "/record", "/answers"):
        ask("GET", "/reviews/{review}" + part, **ours)
    ask("POST", "/reviews/{review}/keys", {"keys": ["a guess", *keys]}, **ours)
    ask("GET", "/reviews/{review}", review=ours["review"])
    ask("POST", "/reviews/{review}/withdraw", **ours)
    ask("GET", "/reviews/{review}", **ours)
    ask("POST", "/reviews/{review}/tables", {"name": "A", "turn": 1, "seat": 2}, **ours)
    ask("GET", "/reviews/{review}", **ask("POST", "/reviews", RECORD))
    ask("POST", "/reviews", b"{}")
    return told


def test_the_site_and_the_server_give_the_same_answers(server, new_tab):
    def to_server(method, path, content, key):
        headers = {"Content-Type": "application/json", "Accept-Language": "en-XA"}
        headers |= {"Authorization": f"Bearer {key}"} if key else {}
        answer = server.http.request(method, f"/api{path}", content=content, headers=headers)
        name = answer.headers.get("Content-Disposition", '""').split('"')[1]
        return answer.is_success, answer.content, name

    # A new tab for each request, so that all it knows has been through the store.
    on_site = tour(lambda *request: new_tab().send(*request))
    assert on_site == tour(to_server)
    assert {route for route, *_ in on_site} == ON_BOTH


def test_the_site_has_every_route_that_needs_no_server():
    servers = {f"{method} {path.removeprefix('/api')}" for method, path in ROUTES}
    assert {it for it in servers if not NEED_A_SERVER.search(it)} == ON_BOTH


def test_damaged_chosen_rules_and_a_servers_routes_are_refused(new_tab):
    assert new_tab().ask("POST", "/rules", {"rules": 7})["error"] == "failed-here"
    assert new_tab().ask("POST", "/classes")["error"] == "needs-server"
