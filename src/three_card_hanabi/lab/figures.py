"""The lab page's figures for one set of rules: a rough sample at once, then sharper ones."""

import time
from collections.abc import Callable, Iterator

from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.bots.loading import caveat
from three_card_hanabi.engine import Rules
from three_card_hanabi.lab import bounds
from three_card_hanabi.lab.shapes import Figures, FigureView, Silence
from three_card_hanabi.lab.simulate import Simulation
from three_card_hanabi.lab.tally import Figure, Tally, quietly
from three_card_hanabi.text import as_message

GAMES = 4000
SECONDS_OF_GAMES = 40
EFFORT = 0.2  # Of the command line's limits on positions and memory.


class Study:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tallies = dict.fromkeys(HONEST_BOTS, Tally())
        self._bounds: dict[str, Figure | None] = {}  # Absent until known; None if out of reach.

    def sharpen(self) -> Iterator[None]:
        """Pauses whenever there is news. Nothing waits for the compiler until there is a sample."""
        rules = self._rules
        uncompiled = [name for name in HONEST_BOTS if not Simulation(rules, name).in_kernel]
        yield from self._play(uncompiled, seconds=1)
        yield from self._play(list(HONEST_BOTS), seconds=0)
        yield from self._solve(
            "known-deck", lambda: bounds.sampled_known_deck(rules, 1, quietly, 50, 0)
        )
        yield from self._solve("open-hands", lambda: bounds.open_hands(rules, 1, effort=EFFORT))
        yield from self._play(list(HONEST_BOTS), seconds=2)
        if self._bounds["known-deck"]:
            yield from self._solve("known-deck", lambda: bounds.known_deck(rules, 1, effort=EFFORT))
        yield from self._play(list(HONEST_BOTS), seconds=SECONDS_OF_GAMES)

    def figures(self) -> Figures:
        bots = {
            name: tally.figure(caveat=caveat(name, self._rules))
            for name, tally in self._tallies.items()
            if tally.games
        }
        return {
            "bounds": {name: _shown(figure) for name, figure in self._bounds.items()},
            "bots": {name: _shown(bots.get(name)) for name in self._tallies},
            "silence": self._price_of_silence(bots),
        }

    def _price_of_silence(self, bots: dict[str, Figure]) -> Silence | None:
        """Where open hands are out of reach, the known deck is a higher ceiling still."""
        if "open-hands" not in self._bounds:
            return None
        bound = "open-hands" if self._bounds["open-hands"] else "known-deck"
        if not (ceiling := self._bounds[bound]):
            return None
        # A bot that fell back is only `simple` again.
        bot = max(
            (name for name in bots if not bots[name].caveat), key=lambda name: bots[name].mean
        )
        stderr = ((ceiling.stderr or 0) ** 2 + (bots[bot].stderr or 0) ** 2) ** 0.5
        gap = max(ceiling.mean - bots[bot].mean, 0)
        return {"at_most": gap, "stderr": stderr, "bound": bound, "bot": bot}

    def _play(self, bots: list[str], seconds: float) -> Iterator[None]:
        stop = time.monotonic() + seconds
        while left := [name for name in bots if self._tallies[name].games < GAMES]:
            for name in left:
                simulation, news = Simulation(self._rules, name), time.monotonic() + 0.1
                batch = GAMES if simulation.in_kernel else 2
                if name == "team" and seconds > 1:
                    news += 0.3  # The price of silence rests on it.
                while (done := self._tallies[name].games) < GAMES and time.monotonic() < news:
                    self._tallies[name] += simulation.play(range(done, done + batch))
                yield
            if time.monotonic() > stop:
                return

    def _solve(self, bound: str, solve: Callable[[], Figure]) -> Iterator[None]:
        try:
            self._bounds[bound] = solve()
        except bounds.OutOfReach:
            self._bounds[bound] = None
        yield


def _shown(figure: Figure | None) -> FigureView | None:
    if not figure:
        return None
    return {
        "mean": figure.mean,
        "exact": figure.exact,
        "stderr": figure.stderr,
        "games": figure.games,
        "counts": figure.counts,
        "caveat": figure.caveat and as_message(figure.caveat),
    }
