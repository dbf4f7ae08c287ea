"""A playtest: a round in which each table plays another's variant, and gives its verdict."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.fair_deals import FairDeal, fair_deal
from three_card_hanabi.classroom.rounds import Deal, Round, TableId, Variant, Verdict, WhichRound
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
    deals = []
    for variant in variants:
        deck, (best,) = found[variant.setup.rules]
        deals.append(Deal(variant.setup, deck, best, variant))
    designers = [variant.table for variant in variants]
    usual = Counter(Rules().cards)
    more_cards = {it.table for it in variants if Counter(it.setup.rules.cards) - usual}
    dealt = share_out(classroom.table_ids, designers, _tested(classroom.rounds), more_cards)
    deal_round(classes, classroom, deals, dealt)


def _to_test(classroom: Classroom) -> list[Variant]:
    variants = [it for it in classroom.variants.values() if not it.withheld]
    if not variants:
        raise Refusal("no-variants")
    return sorted(variants, key=lambda it: _place(it.table))


def _tested(rounds: Sequence[Round]) -> Counter[tuple[TableId, TableId]]:
    return Counter(
        (table, variant.table)
        for played in rounds
        for table in played.dealt
        if (variant := played.deal_of(table).variant)
    )


class _Cost(NamedTuple):
    """The reasons against giving a table one variant, the weightiest first."""

    is_own: bool
    needs_more_cards: bool
    testers: int
    times_tested: int
    comes_earlier: bool


def share_out(
    tables: Sequence[TableId],
    designers: Sequence[TableId],
    tested: Mapping[tuple[TableId, TableId], int],
    more_cards: Collection[TableId] = (),
) -> dict[TableId, int]:
    """Which designers' variant each table plays: the next along, and its own only as a last resort.

    `tested` counts how often a table has had a designer's, so that a second playtest differs.
    A paper table has only the usual deck, so it chooses first, and avoids those in `more_cards`.
    """
    dealt = dict.fromkeys(tables, 0)
    testers = [0] * len(designers)
    for table in sorted(tables, key=lambda it: it > 0):
        costs = [
            _Cost(
                is_own=it == table,
                needs_more_cards=table < 0 and it in more_cards,
                testers=testers[n],
                times_tested=tested.get((table, it), 0),
                comes_earlier=_place(it) < _place(table),
            )
            for n, it in enumerate(designers)
        ]
        dealt[table] = costs.index(min(costs))
        testers[dealt[table]] += 1
    # The last table can find that only its own is left untested. Then another tests it instead.
    for untested in (n for n, count in enumerate(testers) if not count):
        for table, number in dealt.items():
            if testers[number] > 1 and table != designers[untested]:
                dealt[table], testers[number] = untested, testers[number] - 1
                break
    return dealt


def _place(table: TableId) -> tuple[bool, int]:
    """For sorting: the numbered tables in order, and then those with paper cards."""
    return table < 0, abs(table)


def give_verdict(
    classes: Classes,
    code: str,
    key: str | None,
    which: WhichRound,
    hard: Compared,
    fun: Compared,
    change: str,
) -> None:
    classroom, student = classes.attended(code, key)
    played = classroom.round(number := classroom.number_of(which))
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
