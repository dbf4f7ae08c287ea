"""`simple`: a clue means "play the newest card that it marks"."""

from collections.abc import Callable, Iterator

from three_card_hanabi.bots.bot import Choice
from three_card_hanabi.engine import Board, Card, Clue, Discard, Move, Play, View
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.text import English, Message

GOOD_ODDS = 0.3  # Lives are cheap, and a discard uses up the pile just as a misplay does.


class SimpleBot:
    def choose(self, view: View) -> Choice:
        legal = view.legal_moves
        move, reason = next(it for it in _best_first(view) if it[0] in legal)
        return Choice(move, English(reason))


def _best_first(view: View) -> Iterator[tuple[Move, Message]]:
    """Everything worth doing, legal or not. The last is a play, which is always legal."""
    board, slots = view.board, range(len(view.own))
    fits = _chances(view, board.fits)
    called = _called(board)
    likeliest = max(slots, key=fits.__getitem__)

    if fits[likeliest] == 1:
        yield Play(likeliest), Message("reason.certain")
    for slot in slots:
        if view.own[slot].id in called and fits[slot]:
            yield Play(slot), Message("reason.called")
    yield from _calls(view, called)

    last_turn = board.turns_left is not None
    life_to_spare = view.lives > 1 or (board.turns_left == 1 and not view.rules.zero_on_last_life)
    if life_to_spare and fits[likeliest] and (last_turn or fits[likeliest] >= GOOD_ODDS):
        yield Play(likeliest), Message("reason.gamble", percent=round(100 * fits[likeliest]))

    needed = _chances(view, board.still_needs)
    yield Discard(min(slots, key=needed.__getitem__)), Message("reason.least-needed")
    for clue in _clues(view):
        marked = view.marks(clue)
        if not marked or not _could_fit(view, clue, marked[-1]):
            yield clue, Message("reason.harmless")
    yield Play(likeliest), Message("reason.forced")


def _chances(view: View, test: Callable[[Card], bool]) -> list[float]:
    """For each of our cards, the share of the cards that it could be that pass the test."""
    unseen = list(view.unseen().elements())
    could_be = [[card for card in unseen if told.allows(card)] for told in view.own]
    return [sum(map(test, cards)) / len(cards) for cards in could_be]


def _called(board: Board) -> set[int]:
    """The ids of the cards that clues have asked to be played."""
    return {turn.ids[-1] for turn in board.history if isinstance(turn.move, Clue) and turn.ids}


def _calls(view: View, called: set[int]) -> Iterator[tuple[Move, Message]]:
    """Clues that ask for a good play, soonest first, counting on the plays already asked for."""
    board = view.board
    coming: set[Card] = set()

    def will_fit(card: Card) -> bool:
        follows = Card(card.colour, card.number - 1) in coming
        return card not in coming and (board.fits(card) or follows)

    turns_after_ours = None if board.turns_left is None else board.turns_left - 1
    for seat, hand in list(view.teammates.items())[:turns_after_ours]:
        asked = [c for c, told in zip(hand, board.told(seat), strict=True) if told.id in called]
        if busy_with := next(filter(will_fit, asked), None):
            coming.add(busy_with)
            continue
        for clue in _clues(view):
            marked = view.marks(clue) if clue.seat == seat else ()
            if marked and will_fit(card := hand[marked[-1]]):
                holder = Message("seat", number=seat)
                yield clue, Message("reason.call", name=holder, card=card_name(card))


def _clues(view: View) -> list[Clue]:
    return [move for move in view.conceivable_moves() if isinstance(move, Clue)]


def _could_fit(view: View, clue: Clue, slot: int) -> bool:
    """Whether, after this clue, the holder might take that card for one that fits."""
    told = view.board.told(clue.seat)[slot].after_clue(clue.about, marked=True)
    return any(told.allows(card) and view.board.fits(card) for card in view.rules.cards)
