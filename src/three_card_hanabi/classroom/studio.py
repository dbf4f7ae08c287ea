"""The design studio, where each table makes a variant."""

from dataclasses import replace

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Slide, check_threes
from three_card_hanabi.classroom.rounds import TableId, Variant
from three_card_hanabi.classroom.watchers import News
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
    if not classroom.is_teacher(key):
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
