"""Whether the daily deals reward good play more than shuffled ones do, and what a best score costs.

Each player takes seat 1, beside two `partner` bots.
"""

import argparse
import random
import time
from datetime import timedelta
from statistics import mean, stdev

from three_card_hanabi.analysis.best_score import best_score
from three_card_hanabi.bots import HONEST_BOTS, Bot
from three_card_hanabi.bots.beginners import CarelessBot, LiteralBot
from three_card_hanabi.engine import Card
from three_card_hanabi.play.deals import daily
from training.choose_daily_deals import score

PLAYERS: dict[str, Bot] = {
    "partner": HONEST_BOTS["partner"](),
    "simple": HONEST_BOTS["simple"](),
    "careless": CarelessBot(),
    "literal": LiteralBot(),
    "random": HONEST_BOTS["random"](),
}


def figures(bot: Bot, bests: dict[tuple[Card, ...], int]) -> str:
    shares = [score(deck, lambda it: bot.choose(it).move) / best for deck, best in bests.items()]
    error = stdev(shares) / len(shares) ** 0.5
    return (
        f"{mean(shares):4.0%} ± {error:.1%}, best reached in {shares.count(1) / len(shares):4.0%}"
    )


def main(deals: int) -> None:
    random.seed(0)
    cards = daily.RULES.cards
    days = [daily.deck_of(daily.FIRST_DAY + timedelta(days)) for days in range(deals)]
    shuffled = [tuple(random.sample(cards, len(cards))) for _ in range(deals)]
    for kind, decks in {"Daily": days, "Shuffled": shuffled}.items():
        began = time.process_time()
        bests = {deck: best for deck in decks if (best := best_score(daily.RULES, deck))}
        each = (time.process_time() - began) / deals
        print(f"{kind}: {len(bests)} of {deals} deals solved, in {each * 1000:.1f} ms each")
        for name, bot in PLAYERS.items():
            print(f"  {name:9} {figures(bot, bests)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=365)
    main(parser.parse_args().deals)
