"""How the lab page's findings are made: in short steps, so that work can stop and go on later.

A step runs in a worker, and adds to the findings that it is given. Steps import late, so that the
server can name them without loading Numba.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.engine import Rules
from three_card_hanabi.lab.findings import Findings
from three_card_hanabi.lab.tally import Figure, Tally, ignore_progress

FIRST_ERROR, LAST_ERROR = 0.03, 0.01  # Standard errors, in points.
# Of processor time for each bot, so that a busy computer is slower but no less exact.
FIRST_SECONDS, LAST_SECONDS = 1.5, 12
STEP_SECONDS = 0.4
FEWEST_GAMES = 200  # Before a sample's own error is believed.
MOST_GAMES = 20_000
SMALL_DECK = 16  # Cards. Its deals are solved in microseconds.
EFFORT = 0.35  # Of the command line's limits on positions and memory. Spare 1s need this much.

Step = Callable[[Findings], Findings]


def get_ready() -> None:
    """Loads the compiled code that first steps need."""
    from three_card_hanabi.lab.simulate import Simulation

    Simulation(Rules(), DEFAULT_BOT).play(range(1))


def first_step(found: Findings) -> Step | None:
    """Toward the headline, which must come quickly: what people score, and of how much."""
    if step := _more_games(found, [DEFAULT_BOT], FIRST_ERROR, FIRST_SECONDS):
        return step
    small = len(found.rules.cards) <= SMALL_DECK
    return _sample_deals if small and "known-deck" not in found.bounds else None


def later_step(found: Findings, effort: float = EFFORT) -> Step | None:
    """Toward the rest: a rough figure for everything, and then sharper ones."""
    if "known-deck" not in found.bounds:
        return _sample_deals
    if step := _more_games(found, list(HONEST_BOTS), FIRST_ERROR, FIRST_SECONDS):
        return step
    if "open-hands" not in found.bounds:
        return partial(_solve_open_hands, effort)
    if step := _more_games(found, [DEFAULT_BOT], LAST_ERROR, LAST_SECONDS):
        return step
    if found.bounds["known-deck"] and not found.known_deck_solved:
        return partial(_solve_known_deck, effort)
    return _more_games(found, list(HONEST_BOTS), LAST_ERROR, LAST_SECONDS)


def is_solver(step: Step) -> bool:
    """Whether it takes as much memory as its effort allows."""
    return isinstance(step, partial) and step.func in (_solve_open_hands, _solve_known_deck)


def _more_games(found: Findings, bots: list[str], error: float, seconds: float) -> Step | None:
    """For whichever of these bots has had the least time, and still needs more."""
    spent = {bot: found.seconds.get(bot, 0) for bot in bots}
    left = [it for it in bots if spent[it] < seconds and not _enough(found.tallies.get(it), error)]
    return partial(_play, min(left, key=spent.__getitem__), error) if left else None


def _enough(tally: Tally | None, error: float) -> bool:
    if not tally or tally.games < FEWEST_GAMES:
        return False
    return tally.games >= MOST_GAMES or (tally.figure().stderr or 0) <= error


def _play(bot: str, error: float, found: Findings) -> Findings:
    from three_card_hanabi.lab.simulate import Simulation

    simulation, tally = Simulation(found.rules, bot), found.tallies.get(bot, Tally())
    tally += simulation.play(range(tally.games, tally.games + 1))  # It may wait for the compiler.
    start, batch = time.process_time(), 1
    while (spent := time.process_time() - start) < STEP_SECONDS and not _enough(tally, error):
        tally += simulation.play(range(tally.games, tally.games + batch))
        if spent < STEP_SECONDS / 8:
            batch = min(2 * batch, FEWEST_GAMES)
    found.tallies[bot], found.seconds[bot] = tally, found.seconds.get(bot, 0) + spent
    return found


def _sample_deals(found: Findings) -> Findings:
    from three_card_hanabi.lab import bounds

    deals = bounds.sample_size(found.rules) // 10
    try:
        found.bounds["known-deck"] = bounds.sampled_known_deck(
            found.rules, 1, ignore_progress, deals, 0
        )
    except bounds.OutOfReach:
        found.bounds["known-deck"] = None
    return found


def _solve_known_deck(effort: float, found: Findings) -> Findings:
    from three_card_hanabi.lab import bounds

    with suppress(bounds.OutOfReach):  # Then the first sample stands: all of its deals were solved.
        found.bounds["known-deck"] = bounds.known_deck(found.rules, 1, effort=effort)
    found.known_deck_solved = True
    return found


def _solve_open_hands(effort: float, found: Findings) -> Findings:
    from three_card_hanabi.lab import bounds

    try:
        opening = bounds.opening(found.rules, 1, ignore_progress, effort)
    except bounds.OutOfReach:
        found.bounds |= {"open-hands": None, "first-move": None}
    else:
        first_move = opening.first_move_mean(found.rules.own_cards)
        found.bounds["open-hands"] = Figure(opening.mean, exact=True)
        found.bounds["first-move"] = Figure(first_move, exact=True)
    return found
