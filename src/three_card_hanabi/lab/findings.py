"""What the lab page has found out about one set of rules so far, and what that means."""

from dataclasses import dataclass, field
from math import hypot

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.bots.loading import caveat
from three_card_hanabi.engine import OwnCards, Rules
from three_card_hanabi.lab.shapes import Figures, FigureView, People, Silence
from three_card_hanabi.lab.tally import Figure, Tally
from three_card_hanabi.text import Text


@dataclass
class Findings:
    rules: Rules
    tallies: dict[str, Tally] = field(default_factory=dict)  # By bot.
    seconds: dict[str, float] = field(default_factory=dict)  # Of processor time, on each bot.
    bounds: dict[str, Figure | None] = field(default_factory=dict)  # None if out of reach.
    known_deck_solved: bool = False  # Whether that bound can get no sharper.

    def figures(self) -> Figures:
        bots = {name: tally.figure() for name, tally in self.tallies.items()}
        return {
            "bounds": {name: _shown(figure) for name, figure in self.bounds.items()},
            "bots": {
                name: _shown(bots.get(name), caveat(name, self.rules)) for name in HONEST_BOTS
            },
            "people": self._people(),
            "silence": self._price_of_silence(bots),
        }

    def _people(self) -> People | None:
        """The share is always of the known-deck bound, so that any two rule sets compare."""
        if not (tally := self.tallies.get(DEFAULT_BOT)):
            return None
        possible = self.bounds.get("known-deck")
        share = tally.figure().mean / possible.mean if possible and possible.mean else None
        return {
            "bot": DEFAULT_BOT,
            "share": share and min(share, 1),  # Two samples can cross where play is perfect.
            "turns": tally.turns / tally.games,
            "out_of_tokens": tally.out_of_tokens / tally.games
            if self.rules.tokens_in_play
            else None,
            "out_of_lives": tally.out_of_lives / tally.games,
        }

    def _price_of_silence(self, bots: dict[str, Figure]) -> Silence | None:
        """Where open hands are out of reach, the known deck is a higher ceiling still."""
        if "open-hands" not in self.bounds:
            return None
        bound = "open-hands" if self.bounds["open-hands"] else "known-deck"
        if not (ceiling := self.bounds.get(bound)):
            return None
        bot = max(bots, key=lambda name: bots[name].mean)
        if self.rules.own_cards is OwnCards.OPEN:  # Any gap is the bot's own fault.
            return {"at_least": 0, "at_most": 0, "stderr": 0, "bound": bound, "bot": bot}
        first_move = self.bounds.get("first-move")
        at_least = max(ceiling.mean - first_move.mean, 0) if first_move else None
        return {
            "at_least": at_least,
            "at_most": max(ceiling.mean - bots[bot].mean, at_least or 0),
            "stderr": hypot(ceiling.stderr or 0, bots[bot].stderr or 0),
            "bound": bound,
            "bot": bot,
        }


def _shown(figure: Figure | None, warning: Text | None = None) -> FigureView | None:
    if not figure:
        return None
    return {
        "mean": figure.mean,
        "exact": figure.exact,
        "stderr": figure.stderr,
        "games": figure.games,
        "counts": figure.counts,
        "caveat": warning,
    }
