"""Every route, tried by everyone."""

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.server.schemas import check_schema
from tests.server.world import ROLES, ROUTES, TABLE, World
from tests.servers import Teacher, Watching, refusal
from three_card_hanabi.server.app import make_app


@pytest.fixture(scope="module")
def world(server):
    return World(server)


def test_no_route_is_left_out():
    paths = make_app(None).openapi()["paths"]
    served = {(it.upper(), path) for path in paths for it in paths[path] if path.startswith("/api")}
    assert served == ROUTES.keys()


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
def test_a_route_admits_its_own_roles_and_changes_nothing_for_the_rest(server, route):
    world, (allowed, body) = World(server), ROUTES[route]
    before = world.state()
    for role in ROLES - allowed:
        assert refusal(world.ask(route, role, body))[0] in (401, 403), role
    assert world.state() == before
    for role in allowed:
        answer = world.ask(route, role, body)
        assert answer.status_code in (200, 409, 410), role
        check_schema(route, answer)


def test_a_classs_table_admits_only_its_students_and_its_class_may_look(world):
    for route, (allowed, body) in ROUTES.items():
        if route[1].startswith(TABLE) and allowed != ROLES:
            looking = {"paper", "projector", "teacher"} if route == ("GET", TABLE) else set()
            for role in ROLES - {"student", "stranger"} - looking:
                assert refusal(world.ask(route, role, body, code=world.student.code))[0] == 401


def test_nobody_moves_for_another_seat_or_reads_a_game_in_play(world):
    move = ("POST", f"{TABLE}/moves")
    assert refusal(world.ask(move, "other seat", ROUTES[move][1])) == (409, "not-your-turn")
    for role in ROLES:
        for code in (world.owner.code, world.student.code):
            assert refusal(world.ask(("GET", f"{TABLE}/record"), role, None, code=code))[0] == 409


@pytest.mark.parametrize("role", sorted(ROLES))
def test_a_socket_shows_each_role_what_the_route_does(world, role):
    for path in (TABLE, "/api/classes/{code}"):
        answer = world.ask(("GET", path), role, None)
        with Watching(f"{answer.url}/live".replace("http", "ws"), world.keys[role]) as watching:
            assert watching.until() == answer.json()


def test_another_sites_page_gets_no_socket_and_no_route(world):
    server = world.server
    url = f"ws://127.0.0.1:{server.port}/api/tables/{world.owner.code}/live"

    def knock(origin):
        with connect(url, origin=origin, proxy=None):
            pass

    for origin in ("http://other.test", "null", "http://127.0.0.1:1", "http://[", ""):
        with pytest.raises(InvalidStatus, match="403"):
            knock(origin)
    knock(server.url)
    answer = server.http.post("/api/classes", headers={"Sec-Fetch-Site": "cross-site"})
    assert refusal(answer) == (403, "other-site")
    policy = server.http.get("/").headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)


def test_no_key_is_stored_or_logged(start_server, capfd):
    world = World(server := start_server())
    for role in ROLES:
        world.ask(("POST", f"{TABLE}/moves"), role, "{")
    server.process.terminate()
    kept = [server.process.stdout.read(), *capfd.readouterr()]
    kept += [file.read_bytes().decode("latin-1") for file in server.data.iterdir()]
    assert world.owner.code in "".join(kept)
    assert not [role for role, key in world.keys.items() if key and key in "".join(kept)]


def test_guessing_codes_is_slowed_yet_a_class_behind_one_address_gets_in(start_server):
    server = start_server()
    teacher, elsewhere = Teacher(server), {"X-Forwarded-For": "192.0.2.7"}
    theirs = server.http.post("/api/tables", json={"name": "Far"}, headers=elsewhere).json()
    paths = ["/api/codes/", "/api/tables/", "/api/classes/", "/"]
    guesses = [server.http.get(f"{paths[n % 4]}{n:06}").status_code for n in range(80)]
    assert (guesses[:60].count(429), guesses[60:]) == (0, [429] * 20)

    right = f"/api/tables/{theirs['code']}"
    assert refusal(server.http.get(right)) == (429, "too-many-guesses")
    with Watching(f"ws://127.0.0.1:{server.port}{right}/live", None) as watching:
        assert watching.until()["error"] == "too-many-guesses"
    assert server.http.get(right, headers=elsewhere).is_success
    assert server.http.get(right, headers={"Authorization": f"Bearer {theirs['key']}"}).is_success
    assert len(teacher.admit(*(f"Student {n}" for n in range(300)))) == 300
