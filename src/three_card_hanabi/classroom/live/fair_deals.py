"""Deals for a class: fresh each round, but equally good, so that rounds can be compared."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import SystemRandom
from typing import NamedTuple

from three_card_hanabi.engine import Card, Rules

USUAL = Rules()
BEST_SCORE = 8  # Under the usual rules. It is the nearest to the average deal's.
SMALL_DECK = 20  # Cards. Its deals are solved in a moment.
CANDIDATES = 100


class FairDeal(NamedTuple):
    deck: list[str]
    best_scores: list[int | None]  # Under each of the rule sets, where it can be found.


def fair_deal(rule_sets: Sequence[Rules]) -> FairDeal:
    """One deck for rule sets that have the same cards.

    Some rules make many deals hopeless. So of several small decks, it takes the one that comes
    nearest to allowing the same share of the top score as in the usual game.
    """
    # Imported here, so that only a worker loads Numba.
    from three_card_hanabi.kernel.one_deck import MOST_POSITIONS, Searcher
    from three_card_hanabi.kernel.packing import fits_kernel

    cards = rule_sets[0].cards
    wanted = round(rule_sets[0].max_score * BEST_SCORE / USUAL.max_score)

    def decks() -> Iterator[list[Card]]:
        usual = Searcher(USUAL, MOST_POSITIONS)
        while True:
            deck = SystemRandom().sample(cards, len(cards))
            if cards != USUAL.cards or usual.best_after(deck, []) == BEST_SCORE:
                yield deck

    def miss(deal: FairDeal) -> int:
        return sum(((best or 0) - wanted) ** 2 for best in deal.best_scores)

    searchers = [
        Searcher(rules, MOST_POSITIONS // 10) if fits_kernel(rules) else None for rules in rule_sets
    ]
    solved = []
    for deck in islice(decks(), CANDIDATES if len(cards) <= SMALL_DECK else 1):
        bests = [it.best_after(deck, []) if it else None for it in searchers]
        solved.append(FairDeal([str(card) for card in deck], bests))
        if not miss(solved[-1]):
            break
    return min(solved, key=miss)
