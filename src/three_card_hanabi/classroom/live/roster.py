"""Who is in a class: joining it, getting a seat back, being moved, and leaving."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from three_card_hanabi.classroom.live.classes import Classes
from three_card_hanabi.classroom.live.dealing import with_tables_dealt
from three_card_hanabi.classroom.live.studio import tables_reworded, without_wording_by
from three_card_hanabi.classroom.live.watchers import News
from three_card_hanabi.classroom.model.classroom import GROUP, Classroom, Student
from three_card_hanabi.classroom.model.rounds import TableId
from three_card_hanabi.classroom.model.seating import reseated
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.table.codes import hashed
from three_card_hanabi.play.table.names import read_name
from three_card_hanabi.play.table.table import Table


def join(
    classes: Classes, code: str, name: str, key: str, *, paper: bool, new_name: bool
) -> Student:
    """In mid-round they wait, or anyone could see their own cards by joining a second time."""
    before = classes.classroom(code)
    if known := before.student_with(hashed(key)):
        return known
    if new_name and before.student_named(name):
        raise Refusal("name-taken", name=read_name(name))
    if before.closed:
        raise Refusal("class-closed")
    group = 0 if paper else _group_with_room(classes, before)
    classroom = before.with_student(name, hashed(key), group)
    student = classroom.students[-1]
    classes.commit(classroom, news=News(students=_ids_at(classroom, student)))
    classes.watchers(code).saw(student.id)
    return student


def seat_latecomer(classes: Classes, classroom: Classroom, number: int) -> None:
    """They take over from a bot, or else start a table with two. A second time changes nothing."""
    student, playing = classroom.student(number), classroom.playing
    if not (playing and classroom.is_waiting(student)):
        return
    if student.group and not _has_room(classes, classroom, student.group):
        student = replace(student, group=_group_with_room(classes, classroom))
        classroom = classroom.with_changed(student)
    if student.table_id in playing.codes:
        table = classes.table(playing.codes[student.table_id])
        tables = [
            table.with_latecomer(student.name, student.key_hash, classroom.pseudonym(student))
        ]
    else:
        playing = playing.with_late_table(student.table_id)
        classroom = classroom.with_round(len(classroom.rounds), playing)
        classroom, tables = with_tables_dealt(classes, classroom, [student])
    # A rule set's first screen sets its paper tables apart.
    on_paper = {table for table in playing.dealt if table.on_paper}
    news = News(students=_ids_at(classroom, student), tables={student.table_id, *on_paper})
    classes.commit(classroom.seated_at(tables), *tables, news=news)


def _ids_at(classroom: Classroom, student: Student) -> set[int]:
    return {it.id for it in classroom.at_table(student.table_id)}


def _has_room(classes: Classes, classroom: Classroom, group: int) -> bool:
    """In the game that it is playing, if any."""
    code = classroom.playing.codes.get(TableId.of_group(group)) if classroom.playing else None
    return not code or classes.table(code).has_room_for_latecomer


def _group_with_room(classes: Classes, classroom: Classroom) -> int:
    return next(
        group
        for group in count(1)
        if len(classroom.groups.get(group, ())) < GROUP and _has_room(classes, classroom, group)
    )


def claim_seat(classes: Classes, code: str, name: str, key: str, client: str) -> int | None:
    """The number to show the teacher, or None once the seat is theirs."""
    classroom = classes.classroom(code)
    if classroom.knows(hashed(key)):
        return None
    if not (student := classroom.student_named(name)):
        raise Refusal("no-student")
    claim = classes.claims(code).ask(student.id, hashed(key), client)
    classes.tell_of_claims(classroom.code)
    return claim.number


def give_seat(classes: Classes, classroom: Classroom, number: int) -> None:
    claim = classes.claims(classroom.code).numbered(number)
    student = classroom.student(claim.student)
    if classroom.knows(claim.key_hash):  # They have since joined under another name.
        raise Refusal("no-claim")
    _move_to_key(classes, classroom, student, claim.key_hash)


def give_own_seat(classes: Classes, classroom: Classroom, number: int, owner: int) -> None:
    """To a latecomer who turns out to be in the class already, under another name."""
    latecomer = classroom.student(number)
    if not classroom.is_waiting(latecomer):
        raise Refusal("not-waiting")
    classroom = classroom.without(latecomer)
    student = classroom.student(owner).once_called(latecomer.name)
    _move_to_key(classes, classroom, student, latecomer.key_hash)


def _move_to_key(classes: Classes, classroom: Classroom, student: Student, key_hash: str) -> None:
    """In every round. The old device is shut out."""
    tables = (
        table.with_new_key(student.key_hash, key_hash)
        for table in classes.sat_at(student, classroom.rounds)
    )
    classes.commit(classroom.with_changed(replace(student, key_hash=key_hash)), *tables)
    classes.claims(classroom.code).settle(student.id)


def refuse_claims(classes: Classes, classroom: Classroom, number: int | None) -> None:
    """With no number, all of them."""
    claims = classes.claims(classroom.code)
    for claim in claims.waiting() if number is None else [claims.numbered(number)]:
        claim.refused = True
    classes.tell_of_claims(classroom.code)


def change_student(
    classes: Classes, classroom: Classroom, number: int, name: str | None, group: int | None
) -> None:
    if group is not None:
        classroom = reseated(classroom, number, group)
    if name is not None:
        classroom = classroom.renamed(number, name)
    student = classroom.past_or_present(number)
    tables = classes.sat_at(student, classroom.rounds)
    classes.commit(classroom, *(it.renamed(student.key_hash, student.name) for it in tables))


def remove_students(classes: Classes, classroom: Classroom, numbers: Iterable[int]) -> None:
    """Their keys stop working, and bots finish their games. Games that are over stay whole."""
    tables: dict[str, Table] = {}
    authors = {author for design in classroom.every_design for author in design.authors}
    for student in map(classroom.student, dict.fromkeys(numbers)):
        removed, sat_at = _left(student), classes.sat_at(student, classroom.rounds)
        for table in sat_at:
            tables[table.code] = _after_leaving(tables.get(table.code, table), student)
        dealt = not student.group and any(student.table_id in it.dealt for it in classroom.rounds)
        has_a_past = sat_at or dealt or student.id in authors
        classroom = classroom.with_removed(removed) if has_a_past else classroom.without(student)
    classes.commit(classroom, *tables.values())


def erase_student(classes: Classes, classroom: Classroom, number: int) -> None:
    """Removes them, and their name and all that they wrote go too. Their tables' scores stay."""
    student = classroom.past_or_present(number)
    removed = replace(_left(student), name=erased_name(number))
    left = [_after_leaving(table, student) for table in classes.sat_at(student, classroom.rounds)]
    tables = {
        table.code: _erased(table, removed) if table.knows(removed.key_hash) else table
        for table in left
    }
    rounds = tuple(played.without_words_of(number) for played in classroom.rounds)
    classroom = without_wording_by(replace(classroom.with_removed(removed), rounds=rounds), number)
    written = {design.id for design in classroom.every_design if number in design.writers}
    for table in tables_reworded(classes, classroom, written):
        tables[table.code] = replace(tables.get(table.code, table), variant=table.variant)
    classes.commit(classroom, *tables.values())
    classes.storage.drop_old_copies()


def erased_name(number: int) -> str:
    return f"#{number}"


def _left(student: Student) -> Student:
    return replace(student, key_hash=f"left:{student.id}", former_names=())  # No key has that hash.


def _after_leaving(table: Table, student: Student) -> Table:
    if table.game and table.game.outcome:
        return table.with_new_key(student.key_hash, _left(student).key_hash)
    return table.given_to_a_bot(student.key_hash)


def _erased(table: Table, student: Student) -> Table:
    for question in range(len(table.variant.questions)):
        table = table.with_answer(table.seat_of(student.key_hash), question, "")
    return table.renamed(student.key_hash, student.name)
