"""A class: its students, their groups, and its rounds. Immutable, like a table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import SystemRandom
from typing import Any

from three_card_hanabi.classroom.rounds import Round, TableId, Variant, WhichRound, codes_in
from three_card_hanabi.classroom.shapes import SlideKind
from three_card_hanabi.play.codes import hashed
from three_card_hanabi.play.facts import pseudonym_for
from three_card_hanabi.play.names import folded, numbered, read_name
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

    @property
    def table_id(self) -> TableId:
        return self.group or -self.id


@dataclass(frozen=True)
class Slide:
    """What the projector shows."""

    kind: SlideKind = "join"
    round: int | None = None
    question: int | None = None
    page: int = 0


@dataclass(frozen=True)
class Classroom:
    code: str
    teacher_hash: str
    projector_hash: str
    students: tuple[Student, ...] = ()
    removed: tuple[Student, ...] = ()  # They stay in the rounds that they played.
    rounds: tuple[Round, ...] = ()
    names_shown: bool = False
    joined: int = 0  # Ever, so that an id is never used twice.
    started: int = 0  # The same for rounds.
    coming: tuple[Setup, ...] = ()  # What the teacher has chosen for the next round.
    designing: bool = False
    variants: Mapping[TableId, Variant] = field(default_factory=dict)
    slide: Slide = Slide()

    @property
    def playing(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].ended else None

    @cached_property
    def groups(self) -> dict[int, list[Student]]:
        """With the paper tables, as group 0."""
        groups: dict[int, list[Student]] = {}
        for student in self.students:
            groups.setdefault(student.group, []).append(student)
        return groups

    @cached_property
    def by_id(self) -> dict[int, Student]:
        return {student.id: student for student in self.students}

    @property
    def table_ids(self) -> list[TableId]:
        """Those with paper cards come last."""
        return sorted(self.groups.keys() - {0}) + [it.table_id for it in self.groups.get(0, [])]

    @property
    def table_codes(self) -> list[str]:
        return codes_in(self.rounds)

    def tables_dropped_since(self, before: "Classroom | None") -> set[str]:
        if not before or len(before.rounds) <= len(self.rounds):
            return set()
        return set(before.table_codes) - set(self.table_codes)

    def at_table(self, table: TableId) -> list[Student]:
        return [it for it in self.groups.get(max(table, 0), []) if it.table_id == table]

    def student(self, number: int) -> Student:
        if number not in self.by_id:
            raise Refusal("no-student")
        return self.by_id[number]

    def past_or_present(self, number: int) -> Student:
        return next((it for it in self.removed if it.id == number), None) or self.student(number)

    def student_with(self, key_hash: str) -> Student | None:
        return next((student for student in self.students if student.key_hash == key_hash), None)

    def student_named(self, name: str) -> Student | None:
        wanted = folded(name)
        return next((it for it in self.students if it.name.casefold() == wanted), None)

    def pseudonym(self, student: Student) -> str:
        return pseudonym_for(self.teacher_hash, student.id)

    def round(self, number: int) -> Round:
        """From 1."""
        if not 1 <= number <= len(self.rounds):
            raise Refusal("no-round")
        return self.rounds[number - 1]

    def number_of(self, which: WhichRound) -> int:
        if which.id is None:
            return len(self.rounds) if which.number is None else which.number
        ids = [played.id for played in self.rounds]
        if which.id not in ids:
            raise Refusal("no-round")
        return ids.index(which.id) + 1

    def has_tested(self, variant: Variant) -> bool:
        """As it stands, in the latest playtest."""
        deals = next((it.deals for it in reversed(self.rounds) if it.is_playtest), ())
        return any(deal.variant == variant for deal in deals)

    def is_teacher(self, key: str | None) -> bool:
        return hashed(key or "") == self.teacher_hash

    def is_staff(self, key_hash: str) -> bool:
        """The teacher, or the projector."""
        return key_hash in (self.teacher_hash, self.projector_hash)

    def knows(self, key_hash: str) -> bool:
        return self.is_staff(key_hash) or bool(self.student_with(key_hash))

    def with_student(self, name: str, key_hash: str, group: int) -> "Classroom":
        if len(self.students) >= MOST_STUDENTS:
            raise Refusal("class-full", count=MOST_STUDENTS)
        name = numbered(read_name(name), [student.name for student in self.students])
        student = Student(self.joined + 1, name, key_hash, group)
        return replace(self, students=(*self.students, student), joined=student.id)

    def renamed(self, number: int, name: str) -> "Classroom":
        others = (student.name for student in self.students if student.id != number)
        return self._changed(number, name=numbered(read_name(name), others))

    def with_new_key(self, number: int, key_hash: str) -> "Classroom":
        return self._changed(number, key_hash=key_hash)

    def with_removed(self, student: Student) -> "Classroom":
        return replace(
            self,
            students=tuple(it for it in self.students if it.id != student.id),
            removed=(*(it for it in self.removed if it.id != student.id), student),
        )

    def reseated(self, number: int, group: int) -> "Classroom":
        """Joining a full group swaps places with its last member."""
        self.check_between_rounds()
        mover = self.student(number)
        if not mover.group or not 1 <= group <= MOST_STUDENTS:
            raise Refusal("no-group")
        there = [it for it in self.groups.get(group, []) if it != mover]
        made_room = self._changed(there[-1].id, group=mover.group) if len(there) >= GROUP else self
        return made_room._changed(number, group=group)

    def shuffled(self) -> "Classroom":
        """New tables design afresh. A variant that was playtested stays in its round."""
        self.check_between_rounds()
        if self.designing:
            raise Refusal("designing")
        seated = [student.id for student in self.students if student.group]
        SystemRandom().shuffle(seated)
        groups = {number: place // GROUP + 1 for place, number in enumerate(seated)}
        unused = (it for it in self.variants.values() if not (it.withheld or self.has_tested(it)))
        return replace(
            self,
            students=tuple(replace(it, group=groups.get(it.id, 0)) for it in self.students),
            variants={it.table: it for it in unused},
            slide=Slide("join"),
        )

    def seated_at(self, tables: Iterable[Table]) -> "Classroom":
        codes = {player.key_hash: table.code for table in tables for player in table.players}
        students = [
            replace(it, table=codes[it.key_hash]) if it.key_hash in codes else it
            for it in self.students
        ]
        return replace(self, students=tuple(students))

    def with_variant(self, variant: Variant) -> "Classroom":
        return replace(self, variants={**self.variants, variant.table: variant})

    def with_round(self, number: int, played: Round) -> "Classroom":
        return replace(self, rounds=(*self.rounds[: number - 1], played, *self.rounds[number:]))

    def check_between_rounds(self) -> None:
        if self.playing:
            raise Refusal("round-running")

    def check_round_can_start(self) -> None:
        self.check_between_rounds()
        if not self.students:
            raise Refusal("no-students")
        if len(self.rounds) >= MOST_ROUNDS:
            raise Refusal("too-many-rounds", count=MOST_ROUNDS)

    def _changed(self, number: int, **changes: Any) -> "Classroom":
        old = self.student(number)
        students = (replace(it, **changes) if it is old else it for it in self.students)
        return replace(self, students=tuple(students))


def check_threes(*setups: Setup) -> None:
    if any(setup.rules.players != GROUP for setup in setups):
        raise Refusal("not-threes")
