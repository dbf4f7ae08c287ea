"""A class: its students, their groups, and its rounds. Immutable, like a table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from random import SystemRandom
from typing import Any

from three_card_hanabi.play.names import numbered, read_name, same_name
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.table import Table

GROUP = 3
MOST_STUDENTS = 600
MOST_ROUNDS = 30


@dataclass(frozen=True)
class Student:
    id: int
    name: str
    key_hash: str
    group: int  # From 1. A table that plays on paper is one student, in group 0.
    table: str | None = None  # The code of the last one that they were dealt into.


@dataclass(frozen=True)
class Paper:
    """What a table with paper cards reported."""

    student: int
    score: int
    answers: list[str]


@dataclass(frozen=True)
class Round:
    setup: Setup
    deck: list[str]
    best_score: int | None
    tables: dict[str, int]  # Each table's code, and its group.
    papers: tuple[Paper, ...] = ()
    ended: bool = False


@dataclass(frozen=True)
class Classroom:
    code: str
    teacher_hash: str
    projector_hash: str
    students: tuple[Student, ...] = ()
    rounds: tuple[Round, ...] = ()
    names_shown: bool = False
    joined: int = 0  # Ever, so that an id is never used twice.
    coming: Setup | None = None  # What the teacher has chosen for the next round.

    @property
    def playing(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    def groups(self) -> dict[int, list[Student]]:
        numbers = sorted({student.group for student in self.students} - {0})
        return {n: [student for student in self.students if student.group == n] for n in numbers}

    def student(self, number: int) -> Student:
        for student in self.students:
            if student.id == number:
                return student
        raise Refusal("no-student")

    def student_with(self, key_hash: str) -> Student | None:
        return next((student for student in self.students if student.key_hash == key_hash), None)

    def student_named(self, name: str) -> Student | None:
        return next((student for student in self.students if same_name(student.name, name)), None)

    def round(self, number: int) -> Round:
        """From 1."""
        if not 1 <= number <= len(self.rounds):
            raise Refusal("no-round")
        return self.rounds[number - 1]

    def knows(self, key_hash: str) -> bool:
        staff = (self.teacher_hash, self.projector_hash)
        return key_hash in staff or bool(self.student_with(key_hash))

    def with_student(self, name: str, key_hash: str, group: int) -> "Classroom":
        if len(self.students) >= MOST_STUDENTS:
            raise Refusal("class-full", count=MOST_STUDENTS)
        name = numbered(read_name(name), (student.name for student in self.students))
        student = Student(self.joined + 1, name, key_hash, group)
        return replace(self, students=(*self.students, student), joined=student.id)

    def group_with_room(self, closed: set[int]) -> int:
        sizes = Counter(student.group for student in self.students)
        return next(group for group in count(1) if sizes[group] < GROUP and group not in closed)

    def renamed(self, number: int, name: str) -> "Classroom":
        others = (student.name for student in self.students if student.id != number)
        return self._changed(number, name=numbered(read_name(name), others))

    def with_new_key(self, number: int, key_hash: str) -> "Classroom":
        return self._changed(number, key_hash=key_hash)

    def without(self, number: int) -> "Classroom":
        gone = self.student(number)
        return replace(self, students=tuple(it for it in self.students if it != gone))

    def reseated(self, number: int, group: int) -> "Classroom":
        """Joining a full group swaps places with its last member."""
        self._check_between_rounds()
        mover = self.student(number)
        if not mover.group or not 1 <= group <= MOST_STUDENTS:
            raise Refusal("no-group")
        there = [it for it in self.groups().get(group, []) if it != mover]
        made_room = self._changed(there[-1].id, group=mover.group) if len(there) >= GROUP else self
        return made_room._changed(number, group=group)

    def shuffled(self) -> "Classroom":
        self._check_between_rounds()
        seated = [student.id for student in self.students if student.group]
        SystemRandom().shuffle(seated)
        groups = {number: place // GROUP + 1 for place, number in enumerate(seated)}
        return replace(
            self, students=tuple(replace(it, group=groups.get(it.id, 0)) for it in self.students)
        )

    def with_round(self, new: Round) -> "Classroom":
        self._check_between_rounds()
        if not self.students:
            raise Refusal("no-students")
        if len(self.rounds) >= MOST_ROUNDS:
            raise Refusal("too-many-rounds", count=MOST_ROUNDS)
        return replace(self, rounds=(*self.rounds, new))

    def with_last_round(self, **changes: Any) -> "Classroom":
        return self._round_changed(len(self.rounds), **changes)

    def seated_at(self, tables: Iterable[Table]) -> "Classroom":
        codes = {player.key_hash: table.code for table in tables for player in table.players}
        students = (replace(it, table=codes.get(it.key_hash, it.table)) for it in self.students)
        return replace(self, students=tuple(students))

    def with_paper(self, number: int, paper: Paper) -> "Classroom":
        others = (it for it in self.round(number).papers if it.student != paper.student)
        return self._round_changed(number, papers=(*others, paper))

    def _round_changed(self, number: int, **changes: Any) -> "Classroom":
        changed = replace(self.round(number), **changes)
        return replace(self, rounds=(*self.rounds[: number - 1], changed, *self.rounds[number:]))

    def _changed(self, number: int, **changes: Any) -> "Classroom":
        old = self.student(number)
        students = (replace(it, **changes) if it == old else it for it in self.students)
        return replace(self, students=tuple(students))

    def _check_between_rounds(self) -> None:
        if self.playing:
            raise Refusal("round-running")
