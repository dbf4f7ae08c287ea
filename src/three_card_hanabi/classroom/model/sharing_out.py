"""Which table playtests which design."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

from three_card_hanabi.classroom.model.rounds import Design, Round, TableId
from three_card_hanabi.engine import Rules


def times_tested(rounds: Sequence[Round]) -> Counter[tuple[TableId, int]]:
    return Counter(
        (table, design.id)
        for played in rounds
        for table in played.dealt
        if (design := played.deal_of(table).design)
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
    designs: Sequence[Design],
    tested: Mapping[tuple[TableId, int], int],
) -> dict[TableId, int]:
    """Which variant each table of students plays: the next along that none of them designed.

    `tested` counts how often a table has had each variant, so that a second playtest differs.
    A paper table has only the usual deck, so it chooses first, and avoids those that need more.
    """
    usual = Counter(Rules().cards)
    more_cards = [bool(Counter(it.variant.rules.cards) - usual) for it in designs]
    dealt, testers = dict.fromkeys(tables, 0), [0] * len(designs)

    def cost(table: TableId, number: int) -> _Cost:
        design = designs[number]
        return _Cost(
            authors_there=len(design.authors & tables[table]),
            needs_more_cards=table.on_paper and more_cards[number],
            testers=testers[number],
            times_tested=tested.get((table, design.id), 0),
            comes_earlier=design.table < table,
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

    for table in sorted(tables, key=lambda it: not it.on_paper):
        dealt[table] = min(range(len(designs)), key=partial(cost, table))
        testers[dealt[table]] += 1
    for number in range(len(designs)):  # The last tables can find only their own untested.
        if not testers[number]:
            find_tester(number, set())
    return dealt
