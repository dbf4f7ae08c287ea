"""Dealing a round's cards to its tables."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, permutations
from operator import attrgetter

from three_card_hanabi.classroom.live.classes import Classes
from three_card_hanabi.classroom.model.classroom import Classroom, Student
from three_card_hanabi.classroom.model.rounds import Deal
from three_card_hanabi.engine import Card
from three_card_hanabi.play.table.facts import Facts, pseudonym_for
from three_card_hanabi.play.table.modes import IN_CLASS
from three_card_hanabi.play.table.table import Table


def with_tables_dealt(
    classes: Classes, classroom: Classroom, students: Sequence[Student]
) -> tuple[Classroom, list[Table]]:
    """In the latest round. Bots fill the gaps, and a paper table has its own cards."""
    number, played = len(classroom.rounds), classroom.rounds[-1]
    facts = Facts(classroom=pseudonym_for(classroom.teacher_hash, "class"), round=played.id)
    codes, tables = dict(played.tables), []
    on_screens = sorted((it for it in students if it.group), key=attrgetter("group"))
    for table_id, seated in groupby(on_screens, key=attrgetter("table_id")):
        while (code := classes.storage.code_for_round()) in codes:
            pass
        codes[code], deal = table_id, played.deal_of(table_id)
        table = Table(
            code,
            deal.variant,
            _recoloured(deal, table_id.number),
            mode=IN_CLASS,
            sealed=True,
            facts=facts,
        )
        for student in seated:
            table = table.with_student(student.name, student.key_hash, classroom.pseudonym(student))
        tables.append(table.filled_with_bots())
    return classroom.with_round(number, replace(played, tables=codes)), tables


def _recoloured(deal: Deal, group: int) -> tuple[Card, ...]:
    """Neighbouring groups get the deal with its colours swapped in different ways."""
    rules = deal.variant.rules
    swaps = list(permutations(rules.palette))
    # Turning the palette first moves every colour, which the next permutation in order may not.
    order = swaps[(group - 1) // rules.colours % (len(swaps) // rules.colours)]
    swap = {
        colour: order[(place + group - 1) % rules.colours]
        for place, colour in enumerate(rules.palette)
    }
    return tuple(Card(swap[card.colour], card.number) for card in rules.read_deck(deal.deck))
