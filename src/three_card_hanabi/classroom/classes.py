"""Running classes. Each change to a class and its tables is saved as one, and then told."""

from dataclasses import replace
from itertools import permutations
from typing import Protocol

from cachetools import TTLCache

from three_card_hanabi.classroom.claims import Claims
from three_card_hanabi.classroom.classroom import GROUP, Classroom, Paper, Round, Student
from three_card_hanabi.classroom.fair_deals import fair_deal
from three_card_hanabi.engine import Card
from three_card_hanabi.play.codes import hashed, new_key, projector_key, read_code
from three_card_hanabi.play.modes import IN_CLASS
from three_card_hanabi.play.names import read_answer
from three_card_hanabi.play.ports import SlowWork
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.table import Table
from three_card_hanabi.play.tables import Tables

MOST_IN_MEMORY = 500
SECONDS_IN_MEMORY = 600  # After the last look.


class ClassStorage(Protocol):
    def free_code(self) -> str: ...

    def load_class(self, code: str) -> Classroom: ...

    def save(self, *tables: Table, classroom: Classroom) -> None:
        """All of it or none of it."""

    def delete_class(self, code: str, tables: list[str]) -> None: ...


class Classes:
    def __init__(self, storage: ClassStorage, tables: Tables, work: SlowWork) -> None:
        self._storage, self._tables, self._work = storage, tables, work
        self.claims = Claims()
        self._classes: TTLCache[str, Classroom] = TTLCache(MOST_IN_MEMORY, SECONDS_IN_MEMORY)

    def start_class(self) -> tuple[str, str]:
        """Returns its code, and the teacher's key."""
        code, key = self._storage.free_code(), new_key()
        self._commit(Classroom(code, hashed(key), hashed(projector_key(key))))
        return code, key

    def classroom(self, code: str) -> Classroom:
        code = read_code(code)
        classroom = self._classes.get(code) or self._storage.load_class(code)
        self._classes[code] = classroom
        return classroom

    def in_use(self, code: str) -> bool:
        return code in self._classes

    def taught(self, code: str, key: str | None) -> Classroom:
        classroom = self.classroom(code)
        if hashed(key or "") != classroom.teacher_hash:
            raise Refusal("not-teacher")
        return classroom

    def tables_of(self, played: Round | None) -> list[Table]:
        return [self._tables.room(code).table for code in played.tables] if played else []

    def join(self, code: str, name: str, key: str, *, paper: bool, new_name: bool) -> Student:
        """A latecomer takes over from a bot, or else starts a table with two."""
        classroom = self.classroom(code)
        if known := classroom.student_with(hashed(key)):
            return known
        if new_name and (namesake := classroom.student_named(name)):
            raise Refusal("name-taken", name=namesake.name)
        playing = classroom.playing
        groups = {playing.tables[it.code]: it for it in self.tables_of(playing)} if playing else {}
        closed = {group for group, table in groups.items() if not table.has_room_for_latecomer}
        group = 0 if paper else classroom.group_with_room(closed)
        classroom = classroom.with_student(name, hashed(key), group)
        student, tables = classroom.students[-1], []
        if playing and group in groups:
            tables = [groups[group].with_latecomer(student.name, student.key_hash)]
        elif playing and group:
            tables = [self._dealt(playing, group, [student], set())]
            classroom = classroom.with_last_round(tables=playing.tables | {tables[0].code: group})
        self._commit(classroom.seated_at(tables), *tables)
        return student

    def claim_seat(self, code: str, name: str, key: str) -> int | None:
        """The number to show the teacher, or None once the seat is theirs."""
        classroom = self.classroom(code)
        if classroom.knows(hashed(key)):
            return None
        if not (student := classroom.student_named(name)):
            raise Refusal("no-student")
        return self.claims.ask(classroom.code, student.id, hashed(key)).number

    def give_seat(self, classroom: Classroom, number: int) -> None:
        """In every round. The old device is shut out."""
        claim = self.claims.numbered(classroom.code, number)
        student = classroom.student(claim.student)
        if classroom.knows(claim.key_hash):  # They have since joined under another name.
            raise Refusal("no-claim")
        tables = (
            table.with_new_key(student.key_hash, claim.key_hash)
            for table in self._sat_at(classroom, student)
        )
        self._commit(classroom.with_new_key(student.id, claim.key_hash), *tables)
        self.claims.settle(classroom.code, student.id)

    def report_paper(
        self, code: str, key: str | None, number: int | None, score: int, answers: list[str]
    ) -> None:
        """`number` is the round's. Without one, it is the latest."""
        classroom = self.classroom(code)
        student = classroom.student_with(hashed(key or ""))
        if not student or student.group:
            raise Refusal("not-paper")
        number = len(classroom.rounds) if number is None else number
        setup = classroom.round(number).setup
        if any(answers[len(setup.questions) :]):
            raise Refusal("no-question", last=len(setup.questions) - 1)
        if not 0 <= score <= (most := setup.rules.max_score):
            raise Refusal("bad-score", most=most)
        paper = Paper(student.id, score, [*map(read_answer, answers)])
        self._commit(classroom.with_paper(number, paper))

    def announce(self, classroom: Classroom, setup: Setup) -> None:
        """So that students can read the next round's rules before its deal."""
        _check_threes(setup)
        self._commit(replace(classroom, coming=setup))

    async def start_round(self, code: str, key: str | None, setup: Setup) -> None:
        self.taught(code, key)
        _check_threes(setup)
        deck, best = await self._work.run(fair_deal, setup.rules)
        new = Round(setup, [str(card) for card in deck], best, {})
        classroom = self.taught(code, key).with_round(new)  # Students may have come meanwhile.
        classroom, taken = replace(classroom, coming=None), set[str]()
        tables = {n: self._dealt(new, n, some, taken) for n, some in classroom.groups().items()}
        codes = {table.code: group for group, table in tables.items()}
        self._commit(
            classroom.with_last_round(tables=codes).seated_at(tables.values()), *tables.values()
        )

    def end_round(self, classroom: Classroom) -> None:
        ended = (table.stopped() for table in self.tables_of(classroom.playing))
        self._commit(classroom.with_last_round(ended=True), *ended)

    def change_student(
        self, classroom: Classroom, number: int, name: str | None, group: int | None
    ) -> None:
        if group is not None:
            classroom = classroom.reseated(number, group)
        if name is not None:
            classroom = classroom.renamed(number, name)
        student = classroom.student(number)
        tables = (
            it.renamed(student.key_hash, student.name) for it in self._sat_at(classroom, student)
        )
        self._commit(classroom, *tables)

    def remove_student(self, classroom: Classroom, number: int) -> None:
        """A bot takes their seat, and their name and answers go."""
        student = classroom.student(number)
        tables = (it.given_to_a_bot(student.key_hash) for it in self._sat_at(classroom, student))
        rounds = (
            replace(it, papers=tuple(paper for paper in it.papers if paper.student != number))
            for it in classroom.rounds
        )
        self._commit(replace(classroom.without(number), rounds=tuple(rounds)), *tables)

    def shuffle(self, classroom: Classroom) -> None:
        self._commit(classroom.shuffled())

    def show_names(self, classroom: Classroom, *, shown: bool) -> None:
        self._commit(replace(classroom, names_shown=shown))

    def delete(self, classroom: Classroom) -> None:
        codes = [code for played in classroom.rounds for code in played.tables]
        self._storage.delete_class(classroom.code, codes)
        self._classes.pop(classroom.code, None)
        self._tables.forget(codes)

    def _sat_at(self, classroom: Classroom, student: Student) -> list[Table]:
        tables = (table for played in classroom.rounds for table in self.tables_of(played))
        return [table for table in tables if table.knows(student.key_hash)]

    def _dealt(self, played: Round, group: int, students: list[Student], taken: set[str]) -> Table:
        """Neighbouring groups get the deal with its colours swapped in different ways."""
        rules = played.setup.rules
        swaps = list(permutations(rules.palette))
        # Turning the palette first moves every colour, which the next permutation in order may not.
        order = swaps[(group - 1) // rules.colours % (len(swaps) // rules.colours)]
        swap = {
            colour: order[(place + group - 1) % rules.colours]
            for place, colour in enumerate(rules.palette)
        }
        deck = tuple(Card(swap[card.colour], card.number) for card in rules.read_deck(played.deck))
        while (code := self._storage.free_code()) in taken:
            pass
        taken.add(code)
        table = Table(code, played.setup, deck, mode=IN_CLASS, sealed=True)
        for student in students:
            table = table.with_student(student.name, student.key_hash)
        return table.filled_with_bots()

    def _commit(self, classroom: Classroom, *tables: Table) -> None:
        self._storage.save(*tables, classroom=classroom)
        self._classes[classroom.code] = classroom
        for table in tables:
            self._tables.adopt(table)


def _check_threes(setup: Setup) -> None:
    if setup.rules.players != GROUP:
        raise Refusal("not-threes")
