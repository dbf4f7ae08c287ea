"""Dealing a round's cards to its tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.rounds import Deal
from three_card_hanabi.engine import Card
from three_card_hanabi.play.facts import Facts, pseudonym_for
from three_card_hanabi.play.modes import IN_CLASS
from three_card_hanabi.play.table import Table


def with_tables_dealt(
    classes: Classes, classroom: Classroom, groups: Mapping[int, Sequence[Student]]
) -> tuple[Classroom, list[Table]]:
    """In the latest round. Bots fill the gaps, and group 0 has its own cards."""
    number, played = len(classroom.rounds), classroom.rounds[-1]
    facts = Facts(classroom=pseudonym_for(classroom.teacher_hash, "class"), round=played.id)
    codes, tables = dict(played.tables), []
    for group in sorted(groups.keys() - {0}):
        while (code := classes.tables.storage.free_code()) in codes:
            pass
        codes[code], deal = group, played.deal_of(group)
        table = Table(
            code, deal.setup, _recoloured(deal, group), mode=IN_CLASS, sealed=True, facts=facts
        )
        for student in groups[group]:
            table = table.with_student(student.name, student.key_hash, classroom.pseudonym(student))
        tables.append(table.filled_with_bots())
    return classroom.with_round(number, replace(played, tables=codes)), tables


def _recoloured(deal: Deal, group: int) -> tuple[Card, ...]:
    """Neighbouring groups get the deal with its colours swapped in different ways."""
    rules = deal.setup.rules
    swaps = list(permutations(rules.palette))
    # Turning the palette first moves every colour, which the next permutation in order may not.
    order = swaps[(group - 1) // rules.colours % (len(swaps) // rules.colours)]
    swap = {
        colour: order[(place + group - 1) % rules.colours]
        for place, colour in enumerate(rules.palette)
    }
    return tuple(Card(swap[card.colour], card.number) for card in rules.read_deck(deal.deck))
