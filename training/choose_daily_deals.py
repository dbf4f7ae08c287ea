"""How daily_shuffles.txt was made: for each day, the first shuffle that rewards good play.

It prints the list, and leaves the file alone. With other bots it would choose other deals, and
releases would then disagree about today's.
"""

import random
import textwrap
from collections.abc import Callable
from itertools import count
from statistics import mean

from three_card_hanabi.analysis.best_score import best_score
from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.engine import Card, Game, Move, View
from three_card_hanabi.play.deals import daily

LOWEST_BEST = 8
RANDOM_GAMES = 4

Player = Callable[[View], Move | str]


def bot(view: View) -> Move | str:
    return HONEST_BOTS[daily.BOT]().choose(view).move


def score(deck: tuple[Card, ...], player: Player) -> int:
    """With the day's bots in the other seats."""
    game = Game.deal(daily.RULES, deck)
    while not game.outcome:
        mover = player if game.to_move == 1 else bot
        game = game.after(mover(game.view(game.to_move)))
    return game.score


def rewards_good_play(deck: tuple[Card, ...]) -> bool:
    """Its best is high, needs no sight of a hidden card, and is far above what chance scores."""
    best, rng = best_score(daily.RULES, deck), random.Random(0)
    if best is None or best < LOWEST_BEST or score(deck, bot) < best:
        return False
    by_chance = (
        score(deck, lambda view: rng.choice(view.legal_moves)) for _ in range(RANDOM_GAMES)
    )
    return mean(by_chance) <= best / 2


def first_good_shuffle(day_number: int) -> int:
    return next(it for it in count() if rewards_good_play(daily.shuffled(day_number, it)))


if __name__ == "__main__":
    print(textwrap.fill(" ".join(str(first_good_shuffle(it)) for it in range(daily.DAYS)), 100))
