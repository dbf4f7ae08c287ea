"""Deals for a class: fresh each round, but equally good, so that rounds can be compared."""

from random import SystemRandom

from three_card_hanabi.engine import Card, Rules

BEST_SCORE = 8  # Under the usual rules. It is the nearest to the average deal's.


def fair_deal(rules: Rules) -> tuple[tuple[Card, ...], int | None]:
    """A deck, and its best score under these rules if that can be found."""
    # Imported here, so that only a worker loads Numba.
    from three_card_hanabi.kernel.one_deck import MOST_POSITIONS, Searcher
    from three_card_hanabi.kernel.packing import fits_kernel

    usual, shuffler = Searcher(Rules(), MOST_POSITIONS), SystemRandom()
    while True:
        deck = tuple(shuffler.sample(rules.cards, len(rules.cards)))
        if rules.cards != Rules().cards or usual.best_after(deck, []) == BEST_SCORE:
            break
    if not fits_kernel(rules):
        return deck, None
    return deck, Searcher(rules, MOST_POSITIONS // 10).best_after(deck, [])
