"""A class as its teacher, its projector or a student may see it. None of them holds a card."""

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Paper, Round, Student
from three_card_hanabi.classroom.shapes import (
    AnyonesView,
    ClaimView,
    ClassTable,
    ClassView,
    RoundView,
    StaffView,
    StudentView,
)
from three_card_hanabi.play.codes import hashed, projector_key
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup


def class_view(classes: Classes, classroom: Classroom, key: str | None) -> ClassView:
    if not key:
        return {**_for_anyone(classroom), "role": "visitor"}
    if student := classroom.student_with(hashed(key)):
        return _for_student(classroom, student)
    if not classroom.knows(hashed(key)):
        raise Refusal("not-in-class")
    seen: StaffView = {
        **_for_anyone(classroom),
        "rounds": [round_view(classes, classroom, played) for played in classroom.rounds],
        "names_shown": classroom.names_shown,
        "students": [
            {"id": it.id, "name": it.name, "group": it.group} for it in classroom.students
        ],
    }
    if hashed(key) == classroom.teacher_hash:
        claims = _claims(classes, classroom)
        return {**seen, "role": "teacher", "projector": projector_key(key), "claims": claims}
    for played in seen["rounds"]:
        _fit_for_the_room(played, names_shown=classroom.names_shown)
    return {**seen, "role": "projector"}


def round_view(classes: Classes, classroom: Classroom, played: Round) -> RoundView:
    tables: list[ClassTable] = [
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
        for table in classes.tables_of(played)
        if (game := table.game)
    ]
    return {
        **ruleset(played.setup),
        "ended": played.ended,
        "best_score": played.best_score if played.ended else None,
        "tables": tables + [_paper_table(classroom, paper) for paper in played.papers],
        "answers": [],
    }


def _paper_table(classroom: Classroom, paper: Paper) -> ClassTable:
    name = classroom.student(paper.student).name
    return {
        "group": 0,
        "paper": True,
        "names": [name],
        "over": True,
        "score": paper.score,
        "answers": [
            {"name": name, "question": n, "text": it} for n, it in enumerate(paper.answers) if it
        ],
    }


def _fit_for_the_room(played: RoundView, *, names_shown: bool) -> None:
    """Nameless answers are sorted and leave their tables, or a table of one would be named."""
    for table in played["tables"]:
        if played["ended"] and not names_shown:
            played["answers"] += [{**it, "name": None} for it in table["answers"]]
        if not (played["ended"] and names_shown):
            table["answers"] = []
    played["answers"].sort(key=lambda answer: answer["text"])


def _for_anyone(classroom: Classroom) -> AnyonesView:
    setup = classroom.rounds[-1].setup if classroom.rounds else Setup()
    questions = ruleset(setup)["questions"]
    return {
        "code": classroom.code,
        "questions": questions,
        "playing": bool(classroom.playing),
        "coming": ruleset(classroom.coming) if classroom.coming else None,
    }


def _claims(classes: Classes, classroom: Classroom) -> list[ClaimView]:
    return [
        {"number": claim.number, "student": student.id, "name": student.name}
        for claim in classes.claims.waiting(classroom.code)
        if not classroom.knows(claim.key_hash)
        for student in classroom.students
        if student.id == claim.student
    ]


def _for_student(classroom: Classroom, student: Student) -> StudentView:
    last = classroom.rounds[-1] if classroom.rounds else None
    paper = next((it for it in last.papers if it.student == student.id), None) if last else None
    seen: StudentView = {
        **_for_anyone(classroom),
        "role": "student" if student.group else "paper",
        "name": student.name,
        "group": student.group,
        "teammates": [
            it.name for it in classroom.students if it.group == student.group and it != student
        ],
        "round": len(classroom.rounds),
        "table": student.table,
        "ruleset": None,
        "report": {"score": paper.score, "answers": paper.answers} if paper else None,
    }
    if last:
        seen["ruleset"] = False if student.group else ruleset(last.setup)  # A table has its own.
    return seen
