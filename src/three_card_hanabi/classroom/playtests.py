"""A playtest: a round in which each table plays another's variant, and gives its verdict."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.fair_deals import FairDeal, fair_deal
from three_card_hanabi.classroom.rounds import Deal, Round, TableId, Variant, Verdict
from three_card_hanabi.classroom.running import deal_round
from three_card_hanabi.classroom.shapes import Compared
from three_card_hanabi.classroom.watchers import News
from three_card_hanabi.engine import Rules
from three_card_hanabi.play.names import read_answer
from three_card_hanabi.play.refusal import Refusal


async def start_playtest(classes: Classes, code: str, key: str | None) -> None:
    found: dict[Rules, FairDeal] = {}
    while True:  # A variant may be changed or withheld while the deals are being found.
        classroom = classes.taught(code, key)
        classroom.check_round_can_start()
        variants = _to_test(classroom)
        if not (missing := {it.setup.rules for it in variants} - found.keys()):
            break
        for rules in missing:
            found[rules] = await classes.work.run(fair_deal, [rules])
    tables = {it: {one.id for one in classroom.at_table(it)} for it in classroom.table_ids}
    dealt = share_out(tables, variants, _tested(classroom.rounds))
    played, deals = sorted(set(dealt.values())), []  # Any other waits for the next playtest.
    for variant in (variants[number] for number in played):
        deck, (best,) = found[variant.setup.rules]
        deals.append(Deal(variant.setup, deck, best, variant))
    deal_round(classes, classroom, deals, {table: played.index(it) for table, it in dealt.items()})


def _to_test(classroom: Classroom) -> list[Variant]:
    variants = [it for it in classroom.variants.values() if not it.withheld]
    if not variants:
        raise Refusal("no-variants")
    return sorted(variants, key=lambda it: _place(it.table))


def _tested(rounds: Sequence[Round]) -> Counter[tuple[TableId, int]]:
    return Counter(
        (table, variant.id)
        for played in rounds
        for table in played.dealt
        if (variant := played.deal_of(table).variant)
    )


class _Cost(NamedTuple):
    """The reasons against giving a table one variant, the weightiest first."""

    authors_there: int
    needs_more_cards: bool
    testers: int
    times_tested: int
    comes_earlier: bool


def share_out(
    tables: Mapping[TableId, Set[int]],
    variants: Sequence[Variant],
    tested: Mapping[tuple[TableId, int], int],
) -> dict[TableId, int]:
    """Which variant each table of students plays: the next along that none of them designed.

    `tested` counts how often a table has had each variant, so that a second playtest differs.
    A paper table has only the usual deck, so it chooses first, and avoids those that need more.
    """
    usual = Counter(Rules().cards)
    more_cards = [bool(Counter(it.setup.rules.cards) - usual) for it in variants]
    dealt, testers = dict.fromkeys(tables, 0), [0] * len(variants)

    def cost(table: TableId, number: int) -> _Cost:
        variant = variants[number]
        return _Cost(
            authors_there=len(variant.authors & tables[table]),
            needs_more_cards=table < 0 and more_cards[number],
            testers=testers[number],
            times_tested=tested.get((table, variant.id), 0),
            comes_earlier=_place(variant.table) < _place(table),
        )

    def find_tester(number: int, asked: set[TableId]) -> bool:
        """It takes a table whose variant has another, or can find another in the same way."""
        for table in sorted(tables, key=lambda it: testers[dealt[it]] < 2):
            new, old = cost(table, number), cost(table, dealt[table])
            if table not in asked and new[:2] <= old[:2]:  # No more its own, and as playable.
                asked.add(table)
                if testers[dealt[table]] > 1 or find_tester(dealt[table], asked):
                    testers[dealt[table]] -= 1
                    testers[number] += 1
                    dealt[table] = number
                    return True
        return False

    for table in sorted(tables, key=lambda it: it > 0):
        dealt[table] = min(range(len(variants)), key=partial(cost, table))
        testers[dealt[table]] += 1
    for number in range(len(variants)):  # The last tables can find only their own untested.
        if not testers[number]:
            find_tester(number, set())
    return dealt


def _place(table: TableId) -> tuple[bool, int]:
    """For sorting: the numbered tables in order, and then those with paper cards."""
    return table < 0, abs(table)


def give_verdict(
    classes: Classes,
    code: str,
    key: str | None,
    round_id: int | None,
    hard: Compared,
    fun: Compared,
    change: str,
) -> None:
    classroom, student = classes.attended(code, key)
    played = classroom.round(number := classroom.number_of(round_id))
    table = _table_in(classes, played, student)
    if not played.is_playtest or table not in played.dealt:
        raise Refusal("not-playtester")
    played = played.with_verdict(Verdict(student.id, table, hard, fun, read_answer(change)))
    news = News(students={student.id}, tables={table}, slide=classroom.slide.kind == "variant")
    classes.commit(classroom.with_round(number, played), news=news)


def _table_in(classes: Classes, played: Round, student: Student) -> TableId:
    """They may have been moved since."""
    groups = (played.tables[table.code] for table in classes.sat_at(student, [played]))
    return next(groups, -student.id)
