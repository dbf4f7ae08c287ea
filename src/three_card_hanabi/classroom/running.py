"""Running a round: starting it, ending it, and settling its scores."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Slide, check_threes
from three_card_hanabi.classroom.dealing import with_tables_dealt
from three_card_hanabi.classroom.fair_deals import fair_deal
from three_card_hanabi.classroom.rounds import Correction, Deal, Paper, Round, TableId
from three_card_hanabi.classroom.seating import paired_up
from three_card_hanabi.classroom.tiles import SCORED, tile, tiles
from three_card_hanabi.classroom.watchers import News
from three_card_hanabi.play.codes import hashed
from three_card_hanabi.play.names import read_answer
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup


def announce(classes: Classes, classroom: Classroom, setups: Sequence[Setup]) -> None:
    """So that students can read the next round's rules before its deal."""
    check_threes(*setups)
    classes.commit(replace(classroom, coming=tuple(setups)))


async def start_round(
    classes: Classes, code: str, key: str | None, setups: Sequence[Setup]
) -> None:
    """The tables take the setups in turn."""
    classroom = classes.taught(code, key)
    check_threes(*setups)
    classroom.check_round_can_start()
    if len(paired_up(classroom).table_ids) < len(setups):
        raise Refusal("too-few-tables")
    # A control group plays the same deal, so that only the rules differ.
    same_cards = len({setup.rules.cards for setup in setups}) == 1
    deals: list[Deal] = []
    for together in [setups] if same_cards else [[setup] for setup in setups]:
        deck, bests = await classes.work.run(fair_deal, [it.rules for it in together])
        deals += [Deal(setup, deck, best) for setup, best in zip(together, bests, strict=True)]
    classroom = paired_up(classes.taught(code, key))  # Students may have come meanwhile.
    dealt = {table: place % len(deals) for place, table in enumerate(classroom.table_ids)}
    deal_round(classes, replace(classroom, coming=()), deals, dealt)


def deal_round(
    classes: Classes, classroom: Classroom, deals: Sequence[Deal], dealt: Mapping[TableId, int]
) -> None:
    classroom.check_round_can_start()
    new = Round(classroom.started + 1, tuple(deals), dealt)
    classroom = replace(classroom, rounds=(*classroom.rounds, new), started=new.id)
    classroom, tables = with_tables_dealt(classes, classroom, classroom.groups)
    classes.commit(
        replace(classroom.seated_at(tables), designing=False, slide=Slide("play")), *tables
    )


def count_down(classes: Classes, classroom: Classroom, seconds: int | None) -> None:
    if not classroom.playing:
        raise Refusal("no-round")
    timed = replace(classroom.playing, ends_at=None if seconds is None else time.time() + seconds)
    classes.commit(classroom.with_round(len(classroom.rounds), timed), news=News())


def end_round(classes: Classes, classroom: Classroom) -> None:
    """Ending it twice changes nothing."""
    number = len(classroom.rounds)
    if (played := classroom.round(number)).ended:
        return
    classroom = classroom.with_round(number, replace(played, ended=True, ends_at=None))
    stopped = (table.stopped() for table in classes.tables_of(played))
    classes.commit(replace(classroom, slide=Slide("scores", number)), *stopped)


def drop_round(classes: Classes, classroom: Classroom, number: int) -> None:
    """Only one with no game in play, no score that counts, and nothing written."""
    dropped = classroom.round(number)
    for table in tiles(classes, classroom, dropped):
        in_play = table["played"] and not dropped.ended
        if in_play or table["standing"] in SCORED or table["answers"] or table["verdicts"]:
            raise Refusal("round-played")
    rounds = tuple(it for it in classroom.rounds if it is not dropped)
    students = (
        replace(it, table=None) if it.table in dropped.tables else it for it in classroom.students
    )
    after = replace(classroom, rounds=rounds, students=tuple(students))
    if number == len(classroom.rounds):  # The class goes back to where it was.
        after = after.seated_at(classes.tables_of(rounds[-1] if rounds else None))
        if dropped.is_playtest:
            after = replace(after, designing=True)
        elif not after.coming:
            after = replace(after, coming=tuple(deal.setup for deal in dropped.deals))
    slide = Slide("play" if after.playing else "design" if after.designing else "join")
    classes.commit(replace(after, slide=slide))


def report_paper(
    classes: Classes,
    code: str,
    key: str | None,
    round_id: int | None,
    score: int | None,
    answers: list[str],
) -> None:
    """A score of None takes it back."""
    classroom = classes.classroom(code)
    student = classroom.student_with(hashed(key or ""))
    if not student or student.group:
        raise Refusal("not-paper")
    number = classroom.number_of(round_id)
    played = classroom.round(number)
    if student.table_id not in played.dealt:
        raise Refusal("not-in-round")
    setup = played.deal_of(student.table_id).setup
    if any(answers[len(setup.questions) :]):
        raise Refusal("no-question", last=len(setup.questions) - 1)
    _check_score(setup, score)
    played = played.with_paper(Paper(student.id, score, [*map(read_answer, answers)]))
    news = News(students={student.id}, tables={student.table_id}, slide=True)
    classes.commit(classroom.with_round(number, played), news=news)


def correct_score(
    classes: Classes, classroom: Classroom, number: int, table: TableId, correction: Correction
) -> None:
    """The table's own score is kept, so this can be undone."""
    played = classroom.round(number)
    if not (seen := tile(classes, classroom, played, table)):
        raise Refusal("not-in-round")
    if seen["paper"] is None and not seen["over"]:
        raise Refusal("not-over")
    _check_score(played.deal_of(table).setup, correction.score)
    corrections = {**played.corrections, table: correction}
    classes.commit(classroom.with_round(number, replace(played, corrections=corrections)))


def _check_score(setup: Setup, score: int | None) -> None:
    if not 0 <= (score or 0) <= setup.rules.max_score:
        raise Refusal("bad-score", most=setup.rules.max_score)
