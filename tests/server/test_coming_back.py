"""Restarts, absences and moves to another device."""

from tests.servers import Seat, play_out, refusal


def test_a_killed_server_comes_back_with_the_same_game_and_its_bots_carry_on(start_server):
    server = start_server(bot_pause=600)
    one = server.start_table()
    one.add_bot()
    one.add_bot("random")
    before = one.move("discard a").json()
    server.kill()
    server.start()
    assert one.view() == before
    server.kill()
    server.pace["bot_pause"] = 0
    server.start()
    with one.watch() as watching:
        assert watching.until(lambda view: view["to_move"] == 1)["turn"] == 3


def test_a_seat_goes_to_a_bot_only_once_its_owner_has_gone_and_only_they_take_it_back(start_server):
    one, two, three = start_server(away_after=1.5).full_table()
    with one.watch() as watching, three.watch():
        with two.watch() as still_here:
            still_here.until()
            assert refusal(one.ask("PUT", "/seats/2/stand-in")) == (409, "not-away")
        view = watching.until(lambda view: view["players"][1]["away"])
        assert [player["away"] for player in view["players"]] == [False, True, False]
        assert refusal(one.visitor.ask("PUT", "/seats/2/stand-in")) == (401, "no-key")
        one.ask("PUT", "/seats/2/stand-in").raise_for_status()
        one.move("discard a")
        watching.until(lambda view: view["to_move"] == 3)
        assert refusal(one.ask("DELETE", "/seats/2/stand-in")) == (403, "not-your-seat")
        assert two.view()["players"][1]["bot"] == "partner"
        assert two.ask("DELETE", "/seats/2/stand-in").json()["players"][1]["bot"] is None


def test_a_rematch_need_not_wait_for_someone_who_has_gone(start_server):
    one, two, _ = seats = start_server(away_after=0.3).full_table()
    play_out(seats)
    with one.watch() as watching:
        for seat in (one, two):
            seat.ask("POST", "/rematch", game=1)
        watching.until(lambda view: view["players"][2]["away"])
        assert one.ask("PUT", "/seats/3/stand-in").json()["game"] == 2


def test_asking_to_play_again_takes_the_seat_back(start_server):
    one, two, _ = seats = start_server(away_after=0.3).full_table()
    play_out(seats)
    with one.watch() as watching:
        watching.until(lambda view: view["players"][1]["away"])
        assert one.ask("PUT", "/seats/2/stand-in").json()["players"][1]["bot"]
    assert two.ask("POST", "/rematch", game=1).json()["players"][1]["bot"] is None


def test_before_the_deal_a_bot_can_be_removed_but_not_someone_who_is_here(server):
    one = server.start_table(rules={"players": 4})
    one.add_bot()
    two = one.invite("Two")
    assert refusal(one.ask("DELETE", "/seats/3")) == (409, "not-away")
    one.ask("DELETE", "/seats/2").raise_for_status()
    assert two.view()["seat"] == 2
    one.invite("Three")
    one.invite("Four")
    assert refusal(one.ask("DELETE", "/seats/1")) == (409, "dealt")


def secret_of_link(seat):
    return seat.ask("POST", "/links").json()["link"].partition("#")[2]


def test_a_link_moves_a_seat_once_and_shuts_out_the_old_device(server):
    _, two, _ = server.full_table()
    before, secret = two.view(), secret_of_link(two)
    with two.watch() as old_device:
        old_device.until()
        ticket = two.visitor.ask("POST", "/links/use", secret=secret).json()
        assert old_device.until()["error"] == "wrong-key"
    assert Seat(server, two.code, ticket["key"]).view() == before
    assert refusal(two.ask("GET")) == (401, "wrong-key")
    assert refusal(two.visitor.ask("POST", "/links/use", secret=secret)) == (410, "dead-link")


def test_a_link_runs_out(start_server):
    one = start_server(link_lasts=-1).start_table()
    answer = one.visitor.ask("POST", "/links/use", secret=secret_of_link(one))
    assert (refusal(answer), one.view()["seat"]) == ((410, "dead-link"), 1)
