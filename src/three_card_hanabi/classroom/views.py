"""A class as its teacher, its projector or a student may see it. None of them holds a card."""

from collections.abc import Iterator, Sequence

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Round, Student
from three_card_hanabi.engine.settings import shown_changes
from three_card_hanabi.play.codes import hashed, projector_key
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.views import Json, ruleset
from three_card_hanabi.words import classes as words


def class_view(school: Classes, classroom: Classroom, key: str | None) -> Json:
    seen: Json = {
        "code": classroom.code,
        "questions": (classroom.rounds[-1].sheet if classroom.rounds else Setup()).questions,
        "playing": bool(classroom.playing),
    }
    if not key:
        return seen | {"role": "visitor"}
    if student := classroom.student_with(hashed(key)):
        return seen | _for_student(classroom, student)
    if not classroom.knows(hashed(key)):
        raise Refusal("not-in-class")
    rounds = [_round(school, classroom, played) for played in classroom.rounds]
    seen |= {"rounds": rounds, "names_shown": classroom.names_shown}
    students = [{"id": it.id, "name": it.name, "group": it.group} for it in classroom.students]
    if hashed(key) == classroom.teacher_hash:
        seen |= {"projector": projector_key(key), "claims": _claims(school, classroom)}
        return seen | {"role": "teacher", "students": students}
    for played in rounds:
        for table in played["tables"]:
            answers = table["answers"] if played["ended"] else []
            # Sorted, and apart from their tables, so that a table of one is not named either.
            played["answers"] += [
                it | {"name": None} for it in answers if not classroom.names_shown
            ]
            table["answers"] = answers if classroom.names_shown else []
        played["answers"].sort(key=lambda answer: answer["text"])
    return seen | {"role": "projector", "students": students}


def results(school: Classes, classroom: Classroom) -> Iterator[list[object]]:
    """A heading, then a row for each student in each round."""
    questions = dict.fromkeys(
        heading for played in classroom.rounds for heading in _headings(played.sheet.questions)
    )
    yield [*words.COLUMNS, *questions]
    for number, played in enumerate(classroom.rounds, start=1):
        seen, asked = _round(school, classroom, played), _headings(played.sheet.questions)
        for table in seen["tables"]:
            where = [number, shown_changes(played.sheet.rules), table["group"] or None]
            best = None if table["paper"] else seen["best_score"]
            scores = [words.CARDS[table["paper"]], table["score"], seen["max_score"], best]
            texts = {(it["name"], asked[it["question"]]): it["text"] for it in table["answers"]}
            for name in table["names"]:
                yield [*where, *scores, name, *(texts.get((name, it), "") for it in questions)]


def _headings(questions: Sequence[str]) -> list[str]:
    """A question that is asked twice has two columns."""
    headings: list[str] = []
    for question in questions:
        heading, count = question, 1
        while heading in headings:
            count += 1
            heading = words.ASKED_AGAIN.format(question=question, count=count)
        headings.append(heading)
    return headings


def _claims(school: Classes, classroom: Classroom) -> list[Json]:
    return [
        {"number": claim.number, "student": student.id, "name": student.name}
        for claim in school.claims.waiting(classroom.code)
        if not classroom.knows(claim.key_hash)
        for student in classroom.students
        if student.id == claim.student
    ]


def _for_student(classroom: Classroom, student: Student) -> Json:
    last = classroom.rounds[-1] if classroom.rounds else None
    paper = next((it for it in last.papers if it.student == student.id), None) if last else None
    return {
        "role": "student" if student.group else "paper",
        "name": student.name,
        "group": student.group,
        "teammates": [
            it.name for it in classroom.students if it.group == student.group and it != student
        ],
        "round": len(classroom.rounds),
        "table": student.table,
        "ruleset": last and not student.group and ruleset(last.sheet),
        "report": paper and {"score": paper.score, "answers": paper.answers},
    }


def _round(school: Classes, classroom: Classroom, played: Round) -> Json:
    tables = [
        {
            "group": played.tables[table.code],
            "paper": False,
            "names": [player.name for player in table.players if player.key_hash],
            "turn": game.turn,
            "over": bool(game.outcome),
            "stopped": game.board.stopped,
            "score": game.score,
            "review": table.review if played.ended else None,
            "answers": table.written(),
        }
        for table in school.tables(played)
        if (game := table.game)
    ]
    for paper in played.papers:
        name = classroom.student(paper.student).name
        answers = [
            {"name": name, "question": n, "text": it} for n, it in enumerate(paper.answers) if it
        ]
        tables.append(
            {
                "group": 0,
                "paper": True,
                "names": [name],
                "over": True,
                "score": paper.score,
                "answers": answers,
            }
        )
    best = played.best_score if played.ended else None
    facts = {"ended": played.ended, "best_score": best, "tables": tables, "answers": []}
    return ruleset(played.sheet) | facts
