"""Who sits with whom, between rounds."""

from dataclasses import replace
from random import SystemRandom

from three_card_hanabi.classroom.model.classroom import (
    GROUP,
    MOST_STUDENTS,
    Classroom,
    Slide,
    Student,
)
from three_card_hanabi.play.refusal import Refusal


def reseated(classroom: Classroom, number: int, group: int) -> Classroom:
    """Joining a full group swaps places with its last member."""
    classroom.check_between_rounds()
    mover = classroom.student(number)
    if not mover.group or not 1 <= group <= MOST_STUDENTS:
        raise Refusal("no-group")
    there = [it for it in classroom.groups.get(group, []) if it != mover]
    displaced = [replace(there[-1], group=mover.group)] if len(there) >= GROUP else []
    return classroom.with_changed(*displaced, replace(mover, group=group, placed=True))


def shuffled(classroom: Classroom) -> Classroom:
    """New tables design afresh, but a variant that is yet to be played keeps one of its authors."""
    classroom.check_between_rounds()
    if classroom.designing:
        raise Refusal("designing")
    students = [student for student in classroom.students if student.group]
    SystemRandom().shuffle(students)
    seats = [place // GROUP + 1 for place in range(len(students))]
    if len(seats) % GROUP == 1 and len(seats) > 1:
        seats[-2] = seats[-1]  # Two pairs, so that nobody is alone.
    unplayed = {
        table: design
        for table, design in classroom.designs.items()
        if not (design.withheld or classroom.has_tested(design))
    }
    groups: dict[int, int] = {}
    for table, design in unplayed.items():
        authors = [
            student.id
            for student in students
            if student.id in design.authors and student.id not in groups
        ]
        if authors and not table.on_paper and table.number in seats:
            groups[authors[0]] = table.number
            seats.remove(table.number)
    groups |= zip([it.id for it in students if it.id not in groups], seats, strict=True)
    moved = (replace(it, group=groups[it.id], placed=False) for it in students)
    return replace(classroom.with_changed(*moved), designs=unplayed, slide=Slide("join"))


def paired_up(classroom: Classroom) -> Classroom:
    """Nobody is left alone with two bots, unless the teacher put them there."""
    for number in sorted(classroom.groups.keys() - {0}, reverse=True):
        at_table = classroom.groups.get(number, [])
        if len(at_table) == 1 and not at_table[0].placed:
            classroom = _with_company(classroom, at_table[0])
    return classroom


def _with_company(classroom: Classroom, alone: Student) -> Classroom:
    def may_move(student: Student) -> bool:
        return not student.placed and student.table_id not in classroom.designs

    others = [it for number, it in sorted(classroom.groups.items()) if number and alone not in it]
    with_room = [
        group for group in others if len(group) == 2 or (len(group) == 1 and not group[0].placed)
    ]
    if with_room and may_move(alone):
        return classroom.with_changed(replace(alone, group=with_room[-1][0].group))
    if spare := [it for table in others if len(table) == GROUP for it in table if may_move(it)]:
        return classroom.with_changed(replace(spare[-1], group=alone.group))
    return classroom
