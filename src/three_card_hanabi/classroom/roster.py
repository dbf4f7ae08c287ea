"""Who is in a class: joining it, getting a seat back, being moved, and leaving."""

from dataclasses import replace
from itertools import count

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import GROUP, Classroom, Student
from three_card_hanabi.classroom.dealing import with_tables_dealt
from three_card_hanabi.classroom.watchers import News
from three_card_hanabi.play.codes import hashed
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.table import Table


def join(
    classes: Classes, code: str, name: str, key: str, *, paper: bool, new_name: bool
) -> Student:
    """A latecomer takes over from a bot, or else starts a table with two."""
    before = classes.classroom(code)
    if known := before.student_with(hashed(key)):
        return known
    if new_name and (namesake := before.student_named(name)):
        raise Refusal("name-taken", name=namesake.name)
    group = 0 if paper else _group_with_room(classes, before)
    classroom = before.with_student(name, hashed(key), group)
    student, playing, tables = classroom.students[-1], classroom.playing, []
    if playing and group in playing.codes:
        table = classes.table(playing.codes[group])
        tables = [
            table.with_latecomer(student.name, student.key_hash, classroom.pseudonym(student))
        ]
    elif playing:
        playing = playing.with_late_table(student.table_id)
        classroom = classroom.with_round(len(classroom.rounds), playing)
        classroom, tables = with_tables_dealt(classes, classroom, {group: [student]})
    teammates = {it.id for it in before.groups.get(group, [])}
    news = News(students={student.id, *teammates}, tables={student.table_id})
    classes.commit(classroom.seated_at(tables), *tables, news=news)
    classes.watchers(code).saw(student.id)
    return student


def _group_with_room(classes: Classes, classroom: Classroom) -> int:
    codes = classroom.playing.codes if classroom.playing else {}
    return next(
        group
        for group in count(1)
        if len(classroom.groups.get(group, ())) < GROUP
        and (group not in codes or classes.table(codes[group]).has_room_for_latecomer)
    )


def claim_seat(classes: Classes, code: str, name: str, key: str) -> int | None:
    """The number to show the teacher, or None once the seat is theirs."""
    classroom = classes.classroom(code)
    if classroom.knows(hashed(key)):
        return None
    if not (student := classroom.student_named(name)):
        raise Refusal("no-student")
    claim = classes.claims.ask(classroom.code, student.id, hashed(key))
    classes.tell_of_claims(classroom.code)
    return claim.number


def give_seat(classes: Classes, classroom: Classroom, number: int) -> None:
    """In every round. The old device is shut out."""
    claim = classes.claims.numbered(classroom.code, number)
    student = classroom.student(claim.student)
    if classroom.knows(claim.key_hash):  # They have since joined under another name.
        raise Refusal("no-claim")
    tables = (
        table.with_new_key(student.key_hash, claim.key_hash)
        for table in classes.sat_at(student, classroom.rounds)
    )
    classes.commit(classroom.with_new_key(student.id, claim.key_hash), *tables)
    classes.claims.settle(classroom.code, student.id)


def refuse_claim(classes: Classes, classroom: Classroom, number: int) -> None:
    classes.claims.numbered(classroom.code, number).refused = True
    classes.tell_of_claims(classroom.code)


def change_student(
    classes: Classes, classroom: Classroom, number: int, name: str | None, group: int | None
) -> None:
    if group is not None:
        classroom = classroom.reseated(number, group)
    if name is not None:
        classroom = classroom.renamed(number, name)
    student = classroom.student(number)
    tables = classes.sat_at(student, classroom.rounds)
    classes.commit(classroom, *(it.renamed(student.key_hash, student.name) for it in tables))


def remove_student(classes: Classes, classroom: Classroom, number: int) -> None:
    """Their key stops working, and a bot finishes their game. Games that are over stay whole."""
    removed, tables = _leaving(classes, classroom, classroom.student(number))
    classes.commit(classroom.with_removed(removed), *tables)


def erase_student(classes: Classes, classroom: Classroom, number: int) -> None:
    """Removes them, and their name and answers go too. Their tables' scores stay."""
    removed, tables = _leaving(classes, classroom, classroom.past_or_present(number))
    removed = replace(removed, name=erased_name(number))
    tables = [_erased(it, removed) if it.knows(removed.key_hash) else it for it in tables]
    rounds = tuple(played.without_words_of(number) for played in classroom.rounds)
    classes.commit(replace(classroom.with_removed(removed), rounds=rounds), *tables)
    classes.storage.drop_old_copies()


def erased_name(number: int) -> str:
    return f"#{number}"


def _leaving(
    classes: Classes, classroom: Classroom, student: Student
) -> tuple[Student, list[Table]]:
    removed = replace(student, key_hash=f"left:{student.id}")  # No key has such a hash.
    return removed, [
        table.with_new_key(student.key_hash, removed.key_hash)
        if table.game and table.game.outcome
        else table.given_to_a_bot(student.key_hash)
        for table in classes.sat_at(student, classroom.rounds)
    ]


def _erased(table: Table, student: Student) -> Table:
    for question in range(len(table.setup.questions)):
        table = table.with_answer(table.seat_of(student.key_hash), question, "")
    return table.renamed(student.key_hash, student.name)
