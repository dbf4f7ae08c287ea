"""The design studio: each table makes a variant, and then playtests another's."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Slide, Student, check_threes
from three_card_hanabi.classroom.fair_deals import FairDeal, fair_deal
from three_card_hanabi.classroom.rounds import Deal, Meant, Round, TableId, Variant, Verdict
from three_card_hanabi.classroom.running import deal_round
from three_card_hanabi.classroom.shapes import Compared
from three_card_hanabi.classroom.watchers import News
from three_card_hanabi.engine import Rules
from three_card_hanabi.play.codes import hashed
from three_card_hanabi.play.names import read_answer
from three_card_hanabi.play.refusal import Refusal


def set_designing(classes: Classes, classroom: Classroom, *, designing: bool) -> None:
    classroom.check_between_rounds()
    if designing:
        classroom = replace(classroom, slide=Slide("design"))
    elif classroom.slide.kind == "design":
        classroom = replace(classroom, slide=Slide("join"))
    classes.commit(replace(classroom, designing=designing))


def save_variant(
    classes: Classes, code: str, key: str | None, variant: Variant, based_on: int | None
) -> None:
    """`based_on` is the version that was edited. The teacher may edit any, at any time."""
    classroom = classes.classroom(code)
    if hashed(key or "") != classroom.teacher_hash:
        _, student = classes.attended(code, key)
        variant = replace(variant, saved_by=student.id)
        if student.table_id != variant.table:
            raise Refusal("not-your-table")
        if not classroom.designing:
            raise Refusal("not-designing")
    old = classroom.variants.get(variant.table)
    if not (old or classroom.at_table(variant.table)):
        raise Refusal("no-variant")
    check_threes(variant.setup)
    version, withheld = (old.version, old.withheld) if old else (0, False)
    variant = replace(variant, why=read_answer(variant.why), version=version, withheld=withheld)
    if variant == old:
        return
    if based_on not in (None, version):
        raise Refusal("stale-variant")
    designers = {student.id for student in classroom.at_table(variant.table)}
    news = News(students=designers, variants={variant.table})
    classes.commit(classroom.with_variant(replace(variant, version=version + 1)), news=news)


def withhold(classes: Classes, classroom: Classroom, table: TableId, *, withheld: bool) -> None:
    """From the next playtest. If it has had one, its words are kept off the projector too."""
    if not (old := classroom.variants.get(table)):
        raise Refusal("no-variant")
    new = replace(old, withheld=withheld)
    for number, played in enumerate(classroom.rounds, start=1):
        deals = tuple(replace(it, variant=new) if it.variant == old else it for it in played.deals)
        if deals != played.deals:
            classroom = classroom.with_round(number, replace(played, deals=deals))
    classes.commit(classroom.with_variant(new))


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
            (
                it == table,
                table < 0 and it in more_cards,
                testers[n],
                tested.get((table, it), 0),
                _place(it) < _place(table),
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
    return table < 0, abs(table)


def give_verdict(
    classes: Classes,
    code: str,
    key: str | None,
    meant: Meant,
    hard: Compared,
    fun: Compared,
    change: str,
) -> None:
    classroom, student = classes.attended(code, key)
    played = classroom.round(number := classroom.round_meant(*meant))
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
