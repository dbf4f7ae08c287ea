"""The library's functions. They import late, so that importing the package stays instant."""

import os
import random
from collections.abc import Callable
from pathlib import Path

from three_card_hanabi.bots import HONEST_BOTS, Bot, bot_name, honest_bot
from three_card_hanabi.bots.loading import caveat
from three_card_hanabi.engine import HanabiError, Record, Rules
from three_card_hanabi.formats.records import read_record
from three_card_hanabi.formats.text import read_text
from three_card_hanabi.lab.tally import Figure


def make_bot(name: str) -> Bot:
    """One of ours: `partner`, `team`, `simple` or `random`."""
    return HONEST_BOTS[honest_bot(name)]()


def load_record(file: str | os.PathLike[str]) -> Record:
    """A record's file, or a hanab.live export."""
    return read_record(read_text(Path(file)))


def simulate(
    bot: str | Callable[[], Bot], games: int = 1000, *, rules: Rules | None = None, seed: int = 0
) -> Figure:
    """Games by copies of a bot, given by name or class, on the deals of `hanabi simulate`."""
    from three_card_hanabi.lab.simulate import Simulation

    for name, value, least in (("games", games, 1), ("seed", seed, 0)):
        if not isinstance(value, int) or not least <= value < 2**63:
            raise HanabiError(f"{name} must be a whole number from {least}.")
    rules, bot = rules or Rules(), bot_name(bot) if isinstance(bot, str) else bot
    callers_dice = random.getstate()
    try:
        tally, _ = Simulation(rules, bot, seed).run(games)
    finally:
        random.setstate(callers_dice)
    return tally.figure(caveat=caveat(bot, rules) if isinstance(bot, str) else None)
