"""The most that can be scored: exactly where that is in reach, and never passed off as exact."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from three_card_hanabi.engine import Game, HanabiError, Rules
from three_card_hanabi.kernel import one_deck
from three_card_hanabi.kernel.all_deals import Solver, TooLarge
from three_card_hanabi.kernel.opening import Opening
from three_card_hanabi.kernel.packing import BITS, KNOWN_SETTINGS, fits_kernel
from three_card_hanabi.lab.tally import Figure, Progress, Tally, ignore_progress
from three_card_hanabi.lab.workers import batches, in_order, threads

BATCH = 25
SEARCH_TOO_BIG = "the best score is out of reach: the search of one deal grew too large."


class OutOfReach(HanabiError):
    """The rules are too large for an answer."""


def best_game(start: Game) -> Game:
    """A fresh deal, played to the best score that it allows."""
    _check_size(start.rules)
    if best := one_deck.best_game(start):
        return best
    raise OutOfReach(SEARCH_TOO_BIG)


def open_hands(rules: Rules, jobs: int, progress: Progress = ignore_progress) -> Figure:
    return Figure(opening(rules, jobs, progress).mean, exact=True)


def first_move(rules: Rules, jobs: int, progress: Progress = ignore_progress) -> Figure:
    solved = opening(rules, jobs, progress, bound="first-move")
    return Figure(solved.first_move_mean(rules.own_cards), exact=True)


def opening(
    rules: Rules, jobs: int, progress: Progress, effort: float = 1, bound: str = "open-hands"
) -> Opening:
    """One solution gives both the open-hands bound and the first-move bound."""
    _check_known(rules)
    try:
        solver = Solver(rules, known_deck=False, jobs=jobs, progress=progress, effort=effort)
        return solver.opening()
    except TooLarge:
        raise OutOfReach(
            f"the {bound} bound is out of reach for these rules: they have too many positions, "
            "and it cannot be sampled. --bound known-deck gives a ceiling above it."
        ) from None


def known_deck(
    rules: Rules,
    jobs: int,
    progress: Progress = ignore_progress,
    effort: float = 1,
    seed: int = 0,
    warn: Callable[[str], None] = lambda _: None,
) -> Figure:
    """Exact if it can be, and otherwise sampled. `warn` hears of that as soon as it is known."""
    solver = Solver(rules, known_deck=True, jobs=jobs, progress=progress, effort=effort)
    with suppress(TooLarge):
        return Tally(tuple(solver.known_deck_counts())).figure(exact=True)
    _check_size(rules)
    warn("These rules have too many deals to solve exactly, so this will be an estimate.")
    return sampled_known_deck(rules, jobs, progress, sample_size(rules), seed)


def sample_size(rules: Rules) -> int:
    """Each extra card in the pile makes a deal slower to solve."""
    return 20_000 if rules.pile_size <= 12 else 4_000 if rules.pile_size <= 16 else 1_000


def sampled_known_deck(
    rules: Rules, jobs: int, progress: Progress, deals: int, seed: int
) -> Figure:
    """One unsolved deal spoils it: leaving out the hard ones would bias the mean."""
    _check_size(rules)
    tally, solve = Tally(), partial(one_deck.best_scores, rules, seed)
    with threads(jobs) as pool:
        for scores in in_order(pool, jobs, solve, batches(deals, BATCH)):
            if scores is None:
                raise OutOfReach(SEARCH_TOO_BIG)
            tally += Tally.of(scores, rules.max_score)
            progress(tally.games / deals)
    return tally.figure()


def _check_known(rules: Rules) -> None:
    if unknown := sorted(rules.changed - KNOWN_SETTINGS):
        raise OutOfReach(f"the solvers do not know the setting {unknown[0]}.")


def _check_size(rules: Rules) -> None:
    _check_known(rules)
    if not fits_kernel(rules):
        raise OutOfReach(
            f"these rules are too large to solve: the limit is {BITS} cards and {BITS} moves."
        )
