"""The design studio, where each table makes a variant."""

from collections.abc import Iterator, Set
from dataclasses import replace
from typing import NamedTuple

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Slide, check_threes
from three_card_hanabi.classroom.rounds import TableId, Variant
from three_card_hanabi.classroom.seating import paired_up
from three_card_hanabi.classroom.shapes import Compared
from three_card_hanabi.classroom.watchers import News
from three_card_hanabi.play.names import read_answer
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.table import Table


class Design(NamedTuple):
    setup: Setup
    prediction: Compared
    why: str


def set_designing(classes: Classes, classroom: Classroom, *, designing: bool) -> None:
    classroom.check_between_rounds()
    if designing:
        classroom = replace(paired_up(classroom), slide=Slide("design"))
    elif classroom.slide.kind == "design":
        classroom = replace(classroom, slide=Slide("join"))
    classes.commit(replace(classroom, designing=designing))


def save_variant(
    classes: Classes,
    code: str,
    key: str | None,
    table: TableId,
    design: Design,
    based_on: int | None,
) -> None:
    """`based_on` is the version that was edited. The teacher may edit any, at any time."""
    classroom, saved_by = classes.classroom(code), None
    if not classroom.is_teacher(key):
        _, student = classes.attended(code, key)
        saved_by = student.id
        if student.table_id != table:
            raise Refusal("not-your-table")
        if not classroom.designing:
            raise Refusal("not-designing")
    old, designers = classroom.variants.get(table), {it.id for it in classroom.at_table(table)}
    if not (old or designers):
        raise Refusal("no-variant")
    check_threes(design.setup)
    design = design._replace(why=read_answer(design.why))
    if old and design == (old.setup, old.prediction, old.why):
        return
    if not old:
        classroom = replace(classroom, designed=classroom.designed + 1)
        old = Variant(classroom.designed, table, *design, version=0)
    if based_on not in (None, old.version):
        raise Refusal("stale-variant")
    variant = replace(
        old,
        **design._asdict(),
        version=old.version + 1,
        saved_by=saved_by,
        # The teacher's edit makes no author of someone who has only been moved there.
        authors=old.authors | designers if saved_by or not old.authors else old.authors,
        writers=old.writers | {saved_by} if saved_by else old.writers,
    )
    classes.commit(classroom.with_variant(variant), news=News(students=designers, variants={table}))


def in_studio(classroom: Classroom, table: TableId) -> Variant:
    if table not in classroom.variants:
        raise Refusal("no-variant")
    return classroom.variants[table]


def as_played(classroom: Classroom, number: int, variant_id: int) -> Variant:
    for deal in classroom.round(number).deals:
        if deal.variant and deal.variant.id == variant_id:
            return deal.variant
    raise Refusal("no-variant")


def withhold(classes: Classes, classroom: Classroom, variant: Variant, *, withheld: bool) -> None:
    """From playtests, and its words from the projector and from the tables that played it.

    Earlier versions go too, since they may have the same words. Only this one comes back, since
    an earlier one may have words that were edited out.
    """

    def changed(it: Variant) -> Variant:
        earlier = it.id == variant.id and it.version < variant.version
        meant = it.is_version_of(variant) or (earlier and withheld)
        return replace(it, withheld=withheld) if meant else it

    classroom = classroom.with_every_variant(changed)
    classes.commit(classroom, *tables_reworded(classes, classroom, {variant.id}))


def without_wording_by(classroom: Classroom, student: int) -> Classroom:
    def changed(it: Variant) -> Variant:
        if student not in it.writers:
            return it
        withheld = it.withheld or bool(it.setup.house_rules)  # Nobody could follow them now.
        return replace(it, setup=it.wordless, why="", withheld=withheld)

    return classroom.with_every_variant(changed)


def tables_reworded(classes: Classes, classroom: Classroom, ids: Set[int]) -> Iterator[Table]:
    """Those that played these variants, as they must now be. Anyone may hold a review's link."""
    for played in classroom.rounds:
        for code, group in played.tables.items():
            deal = played.deal_of(group)
            if deal.variant and deal.variant.id in ids:
                yield replace(classes.table(code), setup=deal.at_table)
