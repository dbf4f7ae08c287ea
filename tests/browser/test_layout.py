"""Where things are on the table, measured, on crowded rules and small screens."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from three_card_hanabi import Rules
from three_card_hanabi.engine.cards import COLOURS

FAULTS = Path(__file__).with_name("geometry.js").read_text(encoding="utf-8")
SCREENS = [(1366, 700), (740, 360), (360, 560)]
MORE_SCREENS = [(1920, 1080), (390, 844), (360, 640), *SCREENS]
COMMON = {
    **{f"classic-{n}": {"preset": "classic", "rules": {"players": n}} for n in range(2, 7)},
    "sheet-6": {"rules": {"players": 6}},
    "six-colours": {"rules": {"colours": 6}},
}
LARGEST = {
    "rules": {"players": 6, "colours": 6, "copies": [3] * 5, "hand_size": 6, "empty_clues": True}
}


def seat_everyone(server, game):
    """Each has the widest name there can be."""
    rules = Rules(**server.http.post("/api/rules", json=game).json()["rules"])
    deck = [str(card) for card in rules.cards]
    random.Random(1).shuffle(deck)
    one = server.start_table("W" * 39 + "1", deck=deck, **game)
    return [one, *(one.invite("W" * 39 + str(seat)) for seat in rules.seats[1:])]


def play_until(seats, pile):
    """Plays a card that is sure to fit, or else clues, or else discards. Returns who is next."""
    while True:
        view = seats[0].view()
        mover = seats[view["to_move"] - 1]
        if view["pile_size"] <= pile and view["turn"] >= len(seats) - 1:
            return mover
        hand = seats[view["to_move"] % len(seats)].view()["hands"][view["to_move"] - 1]
        cards = [held["card"] for held in hand]
        fits = [view["rows"][card["colour"]] + 1 == card["number"] for card in cards]
        allowed = [it for it in mover.view()["options"] if not it["why_not"] and it["ids"]]
        clues = [it["move"] for it in allowed if it["kind"] == "clue"]
        if any(fits) and view["pile_size"] and view["turn"] % 3 == 2:
            move = f"play {'abcdef'[fits.index(True)]}"
        else:
            move = clues[view["turn"] * 7 % len(clues)] if clues else "discard a"
        mover.move(move, view["turn"]).raise_for_status()


def assert_tidy(phone, screens=SCREENS, *, whole=False):
    """`whole` is for when nothing should need scrolling to."""
    for width, height in screens:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(FAULTS) == [], (width, height)
        assert not whole or phone.overflow() == [0, 0], (width, height)


def show_aids(phone):
    phone.page.evaluate("localStorage['hanabi:is-not'] = localStorage['hanabi:could-be'] = 'shown'")
    phone.page.reload()
    expect(phone.page.locator(".could-be").first).to_be_visible()


@pytest.mark.parametrize("game", COMMON)
def test_a_crowded_game_fits_whole_and_its_aids_hide_nothing(server, new_phone, game):
    seats = seat_everyone(server, COMMON[game])
    phone = new_phone().sit_as(play_until(seats, pile=1))
    phone.sees("Your turn")
    if len(seats) == 6:
        # Five moves between the widest names overfill a short phone, until a card is tapped.
        assert_tidy(phone)
        assert_tidy(phone, [(1366, 700), (390, 844)], whole=True)
        phone.page.locator(".own .held").first.click()
    assert_tidy(phone, whole=True)
    show_aids(phone)
    phone.page.locator(".teammates .held").last.click()
    assert_tidy(phone)


def test_the_largest_game_scrolls_under_its_dock_with_lettered_aids_and_sorted_discards(
    server, new_phone
):
    seats = seat_everyone(server, LARGEST)
    mover = play_until(seats, pile=36)
    phone = new_phone().sit_as(mover)
    show_aids(phone)
    phone.page.locator(".teammates .held").last.click()
    assert_tidy(phone)
    expect(phone.page.locator(".could-be .letter")).to_have_text(list("ABCDEF"))

    lost = [it["card"] for it in mover.view()["history"] if it["card"] and not it["fitted"]]
    lost.sort(key=lambda card: (COLOURS.index(card["colour"]), card["number"]))
    discards = phone.page.locator(".discards").get_by_role("img")
    names = discards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
    assert names == [f"{card['colour']} {card['number']}" for card in lost]


def test_the_dock_may_grow_on_the_sheets_game(server, new_phone):
    phone = new_phone().sit_as(play_until(seat_everyone(server, {}), pile=1))
    show_aids(phone)
    assert_tidy(phone, MORE_SCREENS, whole=True)
    phone.page.locator(".dock").evaluate("dock => dock.append('A few more words. '.repeat(9))")
    assert_tidy(phone)


def test_hide_my_view_is_in_view_with_six_players(server, new_phone):
    seats = seat_everyone(server, COMMON["classic-6"])
    phone = new_phone().open(server)
    stored = {f"hanabi:seat:{it.code}:{'W' * 39}{n}": it.key for n, it in enumerate(seats, 1)}
    stored[f"hanabi:shared:{seats[0].code}"] = "yes"
    phone.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    phone.open(server, f"/t/{seats[0].code}").tap(re.compile("^I am"))
    phone.move("Your card A", "Play")
    phone.sees("Hide my view")
    assert_tidy(phone, MORE_SCREENS, whole=True)


@pytest.mark.parametrize("game", ["classic-5", "six-colours"])
def test_the_ending_and_the_review_are_tidy(server, new_phone, game):
    seats = seat_everyone(server, COMMON[game])
    play_until(seats, pile=0)
    while to_move := seats[0].view()["to_move"]:
        seats[to_move - 1].move("play a")
    phone = new_phone().sit_as(seats[0])
    phone.sees("Everyone’s cards")
    assert_tidy(phone)
    phone.page.get_by_role("link", name="Review the game").click()
    phone.page.get_by_role("slider").fill(str(seats[0].view()["turn"] - len(seats)))
    assert_tidy(phone)


def test_the_bot_show_is_tidy(server, new_phone):
    show = server.http.post("/api/shows", json={"bot": "simple", **COMMON["classic-5"]}).json()
    phone = new_phone().open(server, f"/t/{show['code']}")
    phone.sees("Deal again")
    assert_tidy(phone, MORE_SCREENS)
