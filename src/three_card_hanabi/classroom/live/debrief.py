"""The teacher's say in what the room sees."""

from dataclasses import replace

from three_card_hanabi.classroom.live.classes import Classes
from three_card_hanabi.classroom.live.watchers import News
from three_card_hanabi.classroom.model.classroom import Classroom, Slide
from three_card_hanabi.classroom.model.rounds import Mark, TableId
from three_card_hanabi.classroom.results.tiles import fingerprint, tiles
from three_card_hanabi.play.refusal import Refusal


def put_up(classes: Classes, classroom: Classroom, asked: Slide, *, clear: bool) -> None:
    """`clear` lets the slide show the answers that are there now. Later ones wait."""
    slide = _checked(classroom, asked)
    if clear and slide.round and slide.kind in ("answers", "variant"):
        played = classroom.round(slide.round)
        cleared = played.cleared | {
            fingerprint(answer["id"], answer["text"])
            for tile in tiles(classes, classroom, played)
            for answer in tile["answers"]
            if answer["question"] == slide.question
        }
        classroom = classroom.with_round(slide.round, replace(played, cleared=cleared))
    latest = set(classroom.rounds[-1].dealt) if classroom.rounds else set()
    classes.commit(replace(classroom, slide=slide), news=News(tables=latest, slide=True))


def _checked(classroom: Classroom, asked: Slide) -> Slide:
    """With only the fields that its kind has."""
    if asked.kind not in ("scores", "answers", "variant"):
        return Slide(asked.kind, page=asked.page)
    fitting = [
        number
        for number, played in enumerate(classroom.rounds, start=1)
        if played.ended and (played.is_playtest or asked.kind != "variant")
        if asked.round in (None, number)
    ]
    if not fitting:
        raise Refusal("no-slide")
    played = classroom.round(number := fitting[-1])
    if asked.kind == "variant":
        return Slide("variant", number, page=min(asked.page, len(played.deals) - 1))
    if asked.kind == "scores":
        return Slide("scores", number, page=asked.page)
    if (question := asked.question or 0) not in range(len(played.questions)):
        raise Refusal("no-question", last=len(played.questions) - 1)
    return Slide("answers", number, question, asked.page)


def mark_answer(
    classes: Classes, classroom: Classroom, number: int, answer_id: str, mark: Mark | None
) -> None:
    """Whoever pins an answer has read it, so that clears it too."""
    played = classroom.round(number)
    answers = {
        answer["id"]: (TableId.from_json(tile["id"]), answer["text"])
        for tile in tiles(classes, classroom, played)
        for answer in tile["answers"]
    }
    if answer_id not in answers:
        raise Refusal("no-answer")
    table, text = answers[answer_id]
    marks = {other: it for other, it in played.marks.items() if other != answer_id}
    played = replace(played, marks=marks | {answer_id: mark} if mark else marks)
    if mark == "pinned":
        played = replace(played, cleared=played.cleared | {fingerprint(answer_id, text)})
    classes.commit(classroom.with_round(number, played), news=News(tables={table}, slide=True))


def show_names(classes: Classes, classroom: Classroom, *, shown: bool) -> None:
    classes.commit(replace(classroom, names_shown=shown), news=News(slide=True))
