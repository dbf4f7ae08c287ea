"""The types of what a class shows to each role."""

from collections.abc import Sequence
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from three_card_hanabi.play.shapes import Ruleset, Said, Written


class ClassTable(TypedDict):
    group: int
    paper: bool
    names: list[str]
    over: bool
    score: int
    answers: list[Written]
    turn: NotRequired[int]
    stopped: NotRequired[bool]
    review: NotRequired[str | None]


class RoundView(Ruleset):
    ended: bool
    best_score: int | None
    tables: list[ClassTable]
    answers: list[Written]


class Listed(TypedDict):
    id: int
    name: str
    group: int


class ClaimView(TypedDict):
    number: int
    student: int
    name: str


class PaperView(TypedDict):
    score: int
    answers: list[str]


class AnyonesView(TypedDict):
    code: str
    questions: Sequence[Said]
    playing: bool
    coming: Ruleset | None


class VisitorView(AnyonesView):
    role: Literal["visitor"]


class StudentView(AnyonesView):
    role: Literal["student", "paper"]
    name: str
    group: int
    teammates: list[str]
    round: int
    table: str | None
    ruleset: Ruleset | Literal[False] | None
    report: PaperView | None


class StaffView(AnyonesView):
    rounds: list[RoundView]
    names_shown: bool
    students: list[Listed]


class ProjectorView(StaffView):
    role: Literal["projector"]


class TeacherView(StaffView):
    role: Literal["teacher"]
    projector: str
    claims: list[ClaimView]


ClassView = VisitorView | StudentView | ProjectorView | TeacherView
