"""Why a learned bot moved as it did. Each reason states only what the bot had worked out."""

from three_card_hanabi.bots.learned.groups import grouped
from three_card_hanabi.bots.learned.notes import CALLED, DEAD, FITS, Array, Notes
from three_card_hanabi.bots.learned.plain_talk import every_clue
from three_card_hanabi.engine import View
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.text import Message


def for_spending(view: View, notes: Notes, move: int, odds: Array) -> Message:
    """`odds` holds the chance of each distance, for the card that it spends."""
    if move >= 2:
        if not odds[:DEAD].any():
            return Message("reason.dead")
        return Message("reason.cheapest", percent=_percent(odds[DEAD]))
    if not odds[FITS + 1 :].any():
        return Message("reason.sure")
    if not odds[FITS]:
        return Message("reason.hopeless")
    if notes.diary[0, 0, move, CALLED]:
        return Message("reason.answered", percent=_percent(odds[FITS]))
    if view.board.turns_left:
        return Message("reason.last-chance", percent=_percent(odds[FITS]))
    return Message("reason.worth-it", percent=_percent(odds[FITS]))


def for_plain_clue(view: View, notes: Notes, hands: Array, signal: int) -> Message:
    seat = view.rules.clockwise[view.seat][signal // 4]
    _, marked, calls, _ = (fact[0, signal] for fact in every_clue(notes, hands))
    name, hand = Message("seat", number=seat), view.teammates[seat]
    if calls.any():
        return Message("reason.calls-for", name=name, card=card_name(hand[calls.argmax()]))
    needed = marked & (notes.distances[0, hands[0, 1 + signal // 4]] != DEAD)
    if needed.any():
        return Message("reason.informs", name=name, card=card_name(hand[needed.argmax()]))
    return Message("reason.waits")


def for_code(view: View, notes: Notes, hands: Array, signal: int) -> Message:
    groups, mates = grouped(notes)[0], view.rules.clockwise[view.seat]
    one, other = (Message("seat.mid-sentence", number=seat) for seat in mates)
    first, second = (int(groups[mate, *hands[0, mate + 1]]) + 1 for mate in (0, 1))
    if view.board.turns_left == 1:
        return Message("reason.waits")
    if view.board.turns_left == 2:
        return Message("reason.code-for-one", name=one, group=first)
    return Message("reason.code", one=one, other=other, first=first, second=second)


def _percent(chance: float) -> int:
    """Never rounds a doubt away."""
    return min(max(round(100 * float(chance)), 1), 99) if chance else 0
