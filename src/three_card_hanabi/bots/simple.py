"""`simple`: a clue means "play the newest card that it marks"."""

from collections.abc import Callable, Iterator
from functools import cache

from three_card_hanabi.bots.bot import BuiltIn, Choice
from three_card_hanabi.bots.chance import RandomBot
from three_card_hanabi.engine import Board, Card, Clue, Discard, Move, OwnCards, Play, Told, View
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.text import Message

GOOD_ODDS = 0.3  # Lives are cheap, and a discard uses up the pile just as a misplay does.

CERTAIN = Message("reason.certain")
CALLED = Message("reason.called")
LEAST_NEEDED = Message("reason.least-needed")
HARMLESS = Message("reason.harmless")
FORCED = Message("reason.forced")
FORCED_CLUE = Message("reason.forced-clue")


class SimpleBot(BuiltIn):
    known_settings = frozenset({
        "players", "colours", "copies", "hand_size", "clue_tokens", "lives", "ending",
        "discard_at_full_tokens", "token_for_finished_row", "empty_clues", "zero_on_last_life",
        "clue_about", "clue_marks", "own_cards", "actions",
    })  # fmt: skip

    def choose(self, view: View) -> Choice:
        if not self.knows(view.rules):
            return RandomBot().choose(view)
        legal = view.legal_moves
        return next(Choice(move, why) for move, why in _best_first(view) if move in legal)


def _best_first(view: View) -> Iterator[tuple[Move, Message]]:
    """Everything worth doing, legal or not, down to the moves that the rules can force."""
    board, slots = view.board, range(len(view.own))
    fits = _chances(view, board.fits)
    called = _called(board)
    likeliest = max(slots, key=fits.__getitem__)

    if fits[likeliest] == 1:
        yield Play(likeliest), CERTAIN
    for slot in slots:
        if view.own[slot].id in called and fits[slot]:
            yield Play(slot), CALLED
    yield from _calls(view, called)

    last_turn = board.turns_left is not None
    life_to_spare = view.lives > 1 or (board.turns_left == 1 and not view.rules.zero_on_last_life)
    if life_to_spare and fits[likeliest] and (last_turn or fits[likeliest] >= GOOD_ODDS):
        yield Play(likeliest), Message("reason.gamble", percent=round(100 * fits[likeliest]))

    needed = _chances(view, board.still_needs)
    discard = Discard(min(slots, key=needed.__getitem__))
    # Seeing more of its own cards, it can tell when waiting beats a discard.
    if view.rules.own_cards is OwnCards.HIDDEN or needed[discard.slot] < 1:
        yield discard, LEAST_NEEDED
    clues = sorted(_clues(view), key=lambda clue: not _tells_news(view, clue))
    yield from ((clue, HARMLESS) for clue in clues if not _misleads(view, clue))
    yield discard, LEAST_NEEDED
    yield Play(likeliest), FORCED
    # Every clue would mislead, so it goes to whoever plays last.
    yield from ((clue, FORCED_CLUE) for clue in reversed(_clues(view)))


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
        asked = [
            card
            for card, told in zip(hand, board.told(seat), strict=True)
            if told.id in called or _sees_that_it_fits(board, told, will_fit)
        ]
        if busy_with := next(filter(will_fit, asked), None):
            coming.add(busy_with)
            continue
        for clue in _clues(view):
            marked = view.marks(clue) if clue.seat == seat else ()
            if marked and will_fit(card := hand[marked[-1]]):
                yield clue, _call(seat, card, fits_now=board.fits(card))


@cache
def _call(seat: int, card: Card, *, fits_now: bool) -> Message:
    reason = "reason.calls-now" if fits_now else "reason.call"
    return Message(reason, name=Message("seat", number=seat), card=card_name(card))


def _clues(view: View) -> list[Clue]:
    return [move for move in view.conceivable_moves() if isinstance(move, Clue)]


def _sees_that_it_fits(board: Board, told: Told, will_fit: Callable[[Card], bool]) -> bool:
    """Whether what the rules show its holder saves the card a clue."""
    if board.rules.own_cards is OwnCards.HIDDEN:
        return False
    return all(will_fit(card) for card in board.rules.cards if told.allows(card))


def _tells_news(view: View, clue: Clue) -> bool:
    hand = view.board.told(clue.seat)
    return any(
        clue.about not in (hand[slot].colour, hand[slot].number) for slot in view.marks(clue)
    )


def _misleads(view: View, clue: Clue) -> bool:
    """Whether the holder might take the newest card that it marks for one that fits."""
    if not (marked := view.marks(clue)):
        return False
    told = view.board.told(clue.seat)[marked[-1]].after_clue(clue.about, marked=True)
    return any(told.allows(card) and view.board.fits(card) for card in view.rules.cards)
