"""Deals for a class: fresh each round, but equally good, so that rounds can be compared."""

from collections.abc import Iterator
from itertools import islice
from random import SystemRandom

from three_card_hanabi.engine import Card, Rules

BEST_SCORE = 8  # Under the usual rules. It is the nearest to the average deal's.
SMALL_DECK = 20  # Cards. Its deals are solved in a moment.
CANDIDATES = 100


def fair_deal(rules: Rules) -> tuple[tuple[Card, ...], int | None]:
    """A deck, and its best score under these rules if that can be found.

    Some rules make many deals hopeless. So of several small decks, it takes the one that comes
    nearest to allowing the same share of the top score as in the usual game.
    """
    # Imported here, so that only a worker loads Numba.
    from three_card_hanabi.kernel.one_deck import MOST_POSITIONS, Searcher
    from three_card_hanabi.kernel.packing import fits_kernel

    def decks() -> Iterator[tuple[Card, ...]]:
        usual = Searcher(Rules(), MOST_POSITIONS)
        while True:
            deck = tuple(SystemRandom().sample(rules.cards, len(rules.cards)))
            if rules.cards != Rules().cards or usual.best_after(deck, []) == BEST_SCORE:
                yield deck

    if not fits_kernel(rules):
        return next(decks()), None
    searcher = Searcher(rules, MOST_POSITIONS // 10)
    candidates = islice(decks(), CANDIDATES if len(rules.cards) <= SMALL_DECK else 1)
    wanted, solved = round(rules.max_score * BEST_SCORE / Rules().max_score), []
    for deck in candidates:
        solved.append((deck, best := searcher.best_after(deck, [])))
        if best == wanted:
            break
    return min(solved, key=lambda deal: abs((deal[1] or 0) - wanted))
