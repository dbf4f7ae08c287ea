"""How safe `partner` is to follow, as a Markdown table: `python -m benchmarks.manners [GAMES]`.

It is judged from outside, by the page's conventions and each seat's view.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import product
from statistics import fmean

from benchmarks.rule_sets import SEED, rules_called
from three_card_hanabi import Game
from three_card_hanabi.bots.conventions import calls
from three_card_hanabi.engine import Clue, Play, Turn, View
from three_card_hanabi.lab.simulate import Simulation

RULE_SETS = [
    "none", "players=2", "players=4", "hand_size=3", "copies=[2,1,1,1]", "clue_about=colour",
    "clue_marks=one", "own_cards=colours", "classic", "hint-then-play",
    "clue_about=colour discard_at_full_tokens=false",
]  # fmt: skip


def count_manners(games: Iterable[Game]) -> Counter[str]:
    counts = Counter[str]()
    for end in games:
        for game, turn in zip(end.positions(), end.board.history, strict=False):
            view, board, hand = game.view(game.to_move), game.board, game.hand(game.to_move)
            called = set() if board.must_clue else calls(view)
            for told, card in zip(view.own, hand, strict=True):
                counts["calls"] += told.id in called
                counts["misled"] += told.id in called and not board.fits(card)
            if isinstance(turn.move, Clue):
                counts["clues"] += 1
                counts["news"] += called_slot(game.view(turn.move.seat), turn) is None
            elif isinstance(turn.move, Play):
                answers = view.own[turn.move.slot].id in called
                chance = 1 if answers else _chance_of_fitting(view, turn.move.slot)
                has_choice = any(not isinstance(move, Play) for move in view.legal_moves)
                could_wait = board.pile_size > 0 and board.clue_tokens > 0
                counts["hopeless"] += has_choice and chance == 0
                counts["long shots"] += could_wait and chance < 0.495
    return counts


def called_slot(before: View, clue: Turn) -> int | None:
    """The slot that a clue calls for as it is given, or None if it is just news.

    `before` is the receiver's view just before the clue. From any other seat's view the answer is
    what that seat can tell: it cannot count its own cards, which the receiver sees. For
    `partner`'s clues the two agree.
    """
    assert isinstance(clue.move, Clue)
    receiver = clue.move.seat
    unseen = before.unseen() + Counter(before.teammates.get(receiver, ()))
    hand = before.board.told(receiver)
    for slot in reversed(clue.slots):
        told = hand[slot].after_clue(clue.move.about, marked=True)
        if any(told.allows(card) and before.board.fits(card) for card in unseen):
            return slot
    return None


def _chance_of_fitting(view: View, slot: int) -> float:
    """By counting, jointly with the two other cards in the hand that are best known."""
    unseen = list(view.unseen().elements())
    could_be = [[at for at, card in enumerate(unseen) if told.allows(card)] for told in view.own]
    own = could_be.pop(slot)
    hands = product(own, *sorted(could_be, key=len)[:2])
    return fmean(view.board.fits(unseen[it[0]]) for it in hands if len(set(it)) == len(it))


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1200
    print(
        "| Changed rule | Calls | Misled in 1,000 | Clues as news | Long shots | Hopeless plays |"
    )
    print("|---" * 6 + "|")
    for name in RULE_SETS:
        rules = rules_called(name)
        numbers = range(games * 12 // len(rules.cards))
        it = count_manners(Simulation(rules, "partner", SEED).games(numbers))
        shares = f"{1000 * it['misled'] / it['calls']:.1f} | {it['news'] / it['clues']:.0%}"
        print(f"| `{name}` | {it['calls']:,} | {shares} | {it['long shots']} | {it['hopeless']} |")
