"""Why a learned bot moved as it did. Each reason states only what the bot had worked out."""

from three_card_hanabi.bots.learned.groups import grouped
from three_card_hanabi.bots.learned.notes import CALLED, DEAD, FITS, Array, Notes
from three_card_hanabi.bots.learned.plain_talk import every_clue
from three_card_hanabi.engine import View
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.words import bots as words


def for_spending(view: View, notes: Notes, move: int, odds: Array) -> str:
    """`odds` holds the chance of each distance, for the card that it spends."""
    if move >= 2:
        sure = not odds[:DEAD].any()
        return words.DEAD if sure else words.CHEAPEST.format(chance=_shown(odds[DEAD]))
    if not odds[FITS + 1 :].any():
        return words.SURE
    if not odds[FITS]:
        return words.HOPELESS
    if notes.diary[0, 0, move, CALLED]:
        return words.ANSWERED.format(chance=_shown(odds[FITS]))
    said = words.LAST_CHANCE if view.board.turns_left else words.WORTH_IT
    return said.format(chance=_shown(odds[FITS]))


def for_plain_clue(view: View, notes: Notes, hands: Array, signal: int) -> str:
    seat = view.rules.clockwise[view.seat][signal // 4]
    _, marked, calls, _ = (fact[0, signal] for fact in every_clue(notes, hands))
    if calls.any():
        return words.CALLS_FOR.format(
            seat=seat, card=card_name(view.teammates[seat][calls.argmax()])
        )
    needed = marked & (notes.distances[0, hands[0, 1 + signal // 4]] != DEAD)
    if needed.any():
        return words.INFORMS.format(
            seat=seat, card=card_name(view.teammates[seat][needed.argmax()])
        )
    return words.WAITS


def for_code(view: View, notes: Notes, hands: Array, signal: int) -> str:
    groups, (one, other) = grouped(notes)[0], view.rules.clockwise[view.seat]
    first, second = (groups[mate, *hands[0, mate + 1]] + 1 for mate in (0, 1))
    if view.board.turns_left == 1:
        return words.WAITS
    if view.board.turns_left == 2:
        return words.CODE_FOR_ONE.format(seat=one, group=first)
    return words.CODE.format(one=one, other=other, first=first, second=second)


def _shown(chance: float) -> str:
    """Never rounds a doubt away."""
    return f"{min(max(chance, 0.01), 0.99) if chance else 0:.0%}"
