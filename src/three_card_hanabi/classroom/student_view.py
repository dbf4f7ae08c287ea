"""A class as one student sees it, and the part of that which anyone may see."""

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.outcomes import feedback, variant_view
from three_card_hanabi.classroom.rounds import Paper, Round, Verdict
from three_card_hanabi.classroom.shapes import (
    AnyonesView,
    OwnVerdict,
    PaperRound,
    PaperView,
    Playtest,
    StudentView,
)
from three_card_hanabi.classroom.tiles import table_name
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.play.setup import Setup


def anyones_view(classroom: Classroom) -> AnyonesView:
    setup = classroom.rounds[-1].first_deal.setup if classroom.rounds else Setup()
    return {
        "code": classroom.code,
        "questions": ruleset(setup)["questions"],
        "playing": bool(classroom.playing),
        "coming": ruleset(classroom.coming[0]) if classroom.coming else None,
    }


def student_view(classes: Classes, classroom: Classroom, student: Student) -> StudentView:
    variant = classroom.variants.get(student.table_id)
    seen: StudentView = {
        **anyones_view(classroom),
        "role": "student" if student.group else "paper",
        "id": student.id,
        "name": student.name,
        "group": student.group,
        "teammates": [it.name for it in classroom.groups[student.group] if it is not student],
        "round": len(classroom.rounds),
        "table": student.table,
        "ruleset": None,
        "report": None,
        "coming_split": ruleset(classroom.coming[1]) if classroom.coming[1:] else None,
        "split": False,
        "designing": classroom.designing,
        "feedback": feedback(classes, classroom, student.table_id) if classroom.designing else None,
        "variant": variant_view(classroom, variant) if variant else None,
        "playtest": _playtest(classroom, student),
        "paper_rounds": [] if student.group else _paper_rounds(classroom, student),
    }
    if classroom.rounds:
        last = classroom.rounds[-1]
        own = ruleset(last.deal_of(student.table_id).setup)
        seen["questions"], seen["report"] = own["questions"], _report(last.paper_of(student.id))
        seen["ruleset"] = False if student.group else own  # A table has its own.
        seen["split"] = len(last.deals) > 1 and not last.is_playtest
    return seen


def _playtest(classroom: Classroom, student: Student) -> Playtest | None:
    """If their last round was one."""
    for number in range(len(classroom.rounds), 0, -1):
        played = classroom.round(number)
        table = played.tables.get(student.table or "", -student.id)
        if table not in played.dealt:
            continue
        if not (variant := played.deal_of(table).variant):
            return None
        return {
            "round": number,
            "round_id": played.id,
            "designers": table_name(classroom, variant.table),
            "own": variant.table == table,
            "verdict": _verdict(played.verdict_of(student.id)),
        }
    return None


def _verdict(given: Verdict | None) -> OwnVerdict | None:
    return {"hard": given.hard, "fun": given.fun, "change": given.change} if given else None


def _paper_rounds(classroom: Classroom, student: Student) -> list[PaperRound]:
    return [
        _paper_round(number, played, student)
        for number, played in enumerate(classroom.rounds, start=1)
        if student.table_id in played.dealt or number == len(classroom.rounds)
    ]


def _paper_round(number: int, played: Round, student: Student) -> PaperRound:
    own = ruleset(played.deal_of(student.table_id).setup)
    return {
        "round": number,
        "round_id": played.id,
        "max_score": own["max_score"],
        "questions": own["questions"],
        "report": _report(played.paper_of(student.id)),
    }


def _report(paper: Paper | None) -> PaperView | None:
    return {"score": paper.score, "answers": paper.answers} if paper else None
