"""Remakes the picture in docs/teaching.md from the real pages. The students are scripted."""

from random import sample

from tests.browser.classes import open_desk, open_projector
from tests.browser.phones import PHONE, Phone
from tests.browser.portrait import picture_of, remake
from tests.servers import Teacher

FRAME = "height: 440px; margin: 6px; border: 5px solid #55527a; border-radius: 20px"
NAMES = "Amara Ben Chloé Dev Elif Femi Grace Hiro Inés Jon Kavya Leo Mina Noor Oscar Priya Rosa Sam"


def play(seats, *, talking):
    """Those who may talk tell each other which card fits. The rest can only give clues."""
    by_seat = {seat.view()["seat"]: seat for seat in seats}
    while to_move := seats[0].view()["to_move"]:
        view, beside = by_seat[to_move].view(), by_seat[to_move % 3 + 1].view()
        needed = [{"colour": colour, "number": top + 1} for colour, top in view["rows"].items()]
        plays = [
            f"play {letter}"
            for letter, held in zip("ab", beside["hands"][to_move - 1], strict=False)
            if held["card"] in needed and (talking or any(held["told"][it] for it in held["card"]))
        ]
        clues = [move for move in view["legal_moves"] if move.startswith("clue")]
        by_seat[to_move].move([*plays, *sample(clues, len(clues)), "discard a"][0])


def shots(browser, server):
    teacher = Teacher(server)
    keys = teacher.admit(*NAMES.split())
    teacher.ask("POST", "/rounds", split={"talking": True})
    for table in range(len(keys) // 3):
        play([teacher.seat(key) for key in keys[3 * table :][:3]], talking=table % 2)
    teacher.ask("POST", "/rounds/end")
    desk = open_desk(Phone(browser.new_page(viewport=PHONE, device_scale_factor=2)), teacher)
    desk.tap("I have kept it")
    wall = Phone(browser.new_page(viewport={"width": 1280, "height": 720}, color_scheme="dark"))
    for screen in (desk, open_projector(wall, teacher)):
        screen.sees("from 3 tables")
        yield picture_of(screen)


if __name__ == "__main__":
    remake("class.png", FRAME, shots)
