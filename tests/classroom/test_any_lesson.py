"""Whatever a class does, in whatever order, its figures are right after every step."""

import asyncio
import re
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

from tests.classroom.lesson import Lesson, NoChoice
from three_card_hanabi.classroom.model import seating
from three_card_hanabi.classroom.model.classroom import Slide
from three_card_hanabi.classroom.model.rounds import TableId
from three_card_hanabi.classroom.results.spreadsheet import results
from three_card_hanabi.classroom.views.slides import slide_view
from three_card_hanabi.classroom.views.student import student_view
from three_card_hanabi.classroom.views.teacher import BoardReader
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.table.codes import projector_key
from three_card_hanabi.server.storage.store import open_store

LESSONS, LENGTH = 8, 90


def mean(scores):
    return fmean(scores) if scores else None


def check_students(lesson):
    for student in lesson.now.students:
        seen = student_view(lesson.classes, lesson.now, student)
        took_part = [any(student.id in it.students for it in one.values()) for one in lesson.rounds]
        waiting = bool(lesson.now.playing) and not took_part[-1]
        assert seen["waiting"] == waiting
        if student.group:
            seats = lesson.tables_that_know(student)
            assert len(seats) == (bool(lesson.now.playing) and not waiting)
        else:
            asked = [it["round"] for it in seen["paper_rounds"]]
            assert asked == [number for number, did in enumerate(took_part, start=1) if did]
        if lesson.now.designing:
            check_feedback(lesson, lesson.ideas.get(student.table_id), seen["feedback"])


def check_feedback(lesson, idea, feedback):
    titles = idea.titles if idea else []
    playtests = [
        (number, played)
        for number, played in enumerate(lesson.now.rounds, start=1)
        if any(deal.variant.title in titles for deal in played.deals)
    ]
    assert bool(feedback) == bool(playtests)
    if feedback:
        number = playtests[-1][0]
        testers = [it for it in lesson.rounds[number - 1].values() if it.variant.title in titles]
        assert feedback["round"] == number
        assert sorted(feedback["scores"]) == sorted(
            it.figure for it in testers if it.figure is not None
        )
        lesson.happened["heard from playtesters"] += 1


def check_figures(lesson):
    """The slides and the spreadsheet agree with the account, and so with each other."""
    heading, *cells = results(lesson.classes, lesson.now, "/r/")
    rows = [dict(zip(heading, row, strict=True)) for row in cells]
    for number, tables in enumerate(lesson.rounds, start=1):
        counted = []
        for outcome in outcomes_of(lesson, number):
            shown = {TableId.from_json(it["id"]): it for it in outcome["tables"]}
            on_screens = [table for table in shown if not table.on_paper]
            figures = [tables[table].figure for table in on_screens or shown]
            figures = [it for it in figures if it is not None]
            assert (outcome["average"], outcome["counted"]) == (mean(figures), len(figures))
            counted += figures
            for table in on_screens:
                check_bots(lesson, number, table, shown[table]["bots"], rows)
            lesson.happened["paper apart"] += any(
                it["standing"] == "on-paper" for it in shown.values()
            )
        column = [it["Score"] for it in rows if it["Round"] == number and it["Score"] is not None]
        assert sorted(column) == sorted(counted)
        assert sorted(counted + apart(rows, number)) == sorted(
            it.figure for it in tables.values() if it.figure is not None
        )


def apart(rows, number):
    return [
        it["Score outside the average"]
        for it in rows
        if it["Round"] == number and "apart" in it["In the averages"]
    ]


def outcomes_of(lesson, number):
    def page(place):
        return slide_view(
            lesson.classes, replace(lesson.now, slide=Slide("scores", number, None, place))
        )

    return [it for place in range(page(0)["pages"]) for it in page(place)["outcomes"]]


def check_bots(lesson, number, table, shown, rows):
    players = lesson.classes.table(lesson.now.round(number).codes[table]).players
    empty = {seat for seat, it in enumerate(players, start=1) if not it.key_hash}
    assert shown == len(empty | lesson.rounds[number - 1][table].bots)
    assert {it["Bots"] for it in rows if (it["Round"], it["Table"]) == (number, table.number)} <= {
        shown
    }


async def check_projector(lesson):
    board = await BoardReader(lesson.classes, lesson.code, projector_key(lesson.key)).whole()
    assert not lesson.unfit & set(re.findall(r"Word\d+\.", str(board)))
    if (card := board["slide"].get("card")) and card["before"] and card["outcome"]["counted"]:
        both = card["outcome"]["tables"] + card["before"]["tables"]
        assert len({it["paper"] is None for it in both if it["standing"] == "counted"}) == 1
        lesson.happened["compared with the usual game"] += 1


async def teach(store, chance):
    lesson = Lesson(store, chance)
    for _ in range(LENGTH):
        before = lesson.now
        try:
            await lesson.next_step()
        except (Refusal, NoChoice):
            assert lesson.now is before
            continue
        assert store.load_class(lesson.code) == lesson.now
        check_students(lesson)
        check_figures(lesson)
        await check_projector(lesson)
    lesson.classes.tables.close()
    return lesson.happened


def test_a_classs_figures_are_right_after_every_step(tmp_path, monkeypatch):
    happened = Counter()
    with open_store(tmp_path) as store:
        for seed in range(LESSONS):
            chance = Random(seed)
            monkeypatch.setattr(seating, "SystemRandom", lambda chance=chance: chance)
            happened += asyncio.run(teach(store, chance))
    assert len(happened) == 9, happened  # Each of the cases that matter has come up.
