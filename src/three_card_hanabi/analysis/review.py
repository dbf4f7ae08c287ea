"""Where a game's best score slipped away, and whether the player could have known.

A move is judged from its own seat. The hidden cards are dealt again in many ways that agree with
the clues, and each move is worth the average of the best scores that it leaves in reach.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import mean

from three_card_hanabi.analysis.deductions import possible_hands
from three_card_hanabi.engine import Card, Clue, Discard, Game, Move, Play, Reason, Record, View
from three_card_hanabi.engine.moves import slot_letter
from three_card_hanabi.engine.story import tell_ending, tell_turn
from three_card_hanabi.text import Message, Text, sentences

MOST_POSITIONS = 300_000  # For each search.
MOST_HANDS = 3000
MOST_CARDS_JUDGED = 16
REDEALS = 120
CLEARLY_BETTER = 0.25  # Points.
CUT_SHORT = (Reason.NO_LIVES, Reason.STOPPED, Reason.FORFEITED)

BestAfter = Callable[[Iterable[Card], Sequence[Move]], int | None]
"""The best score in reach with that deck, after those moves. None if the search grew too large."""


@dataclass(frozen=True)
class Fall:
    turn: int  # Moves made before it.
    verdict: str
    title: Text
    text: Text


@dataclass(frozen=True)
class Review:
    summary: Text
    best_score: int | None = None
    in_reach: tuple[int, ...] = ()  # The best score at the deal, then after each move.
    falls: tuple[Fall, ...] = ()


def review(record: Record) -> Review:
    # NumPy and Numba are slow to load, and only solving needs them.
    from three_card_hanabi.kernel.one_deck import Searcher
    from three_card_hanabi.kernel.packing import fits_kernel

    game = record.game
    scored = _scored(game)
    unsolved = Review(sentences(scored, Message("review.too-large")))
    if not fits_kernel(game.rules):
        return unsolved
    best_after, in_reach = Searcher(game.rules, MOST_POSITIONS).best_after, list[int]()
    for turn in range(game.turn + 1):
        if (best := best_after(game.deck, game.moves[:turn])) is None:
            return unsolved
        in_reach.append(best)
    falls = [
        _fall(record, before, best_after, in_reach)
        for before in game.positions()[:-1]
        if in_reach[before.turn + 1] < in_reach[before.turn]
    ]
    summary = sentences(scored, Message("review.allowed", best=in_reach[0]))
    return Review(summary, in_reach[0], tuple(in_reach), tuple(falls))


def _scored(game: Game) -> Text:
    """With the reason, if the game was cut short, and the rows, if the score is not theirs."""
    if not game.outcome:
        return Message("review.so-far", score=game.score)
    said: list[Text] = [Message("review.scored", score=game.score)]
    if game.outcome.reason in CUT_SHORT:
        said.append(tell_ending(game.board))
    if (in_rows := sum(game.board.rows)) != game.score:
        said.append(Message("review.rows-held", score=in_rows))
    return sentences(*said)


def _fall(record: Record, before: Game, best_after: BestAfter, in_reach: list[int]) -> Fall:
    turn, view = record.game.board.history[before.turn], before.view(before.to_move)
    move, hands = turn.move, list(islice(possible_hands(view), MOST_HANDS + 1))
    fell = Message("review.fell", before=in_reach[before.turn], after=in_reach[before.turn + 1])
    said = [tell_turn(turn, record.names), fell]
    counted = len(hands) <= MOST_HANDS
    if counted and not isinstance(move, Clue):
        said.append(_odds(view, move, hands, record.names[turn.seat - 1]))

    # The weighing takes every card as known afterwards, so it cannot value what a clue tells.
    clue = isinstance(move, Clue)
    worth = _worth_of_moves(before, hands, best_after) if counted and not clue else None
    best = max(worth, key=worth.__getitem__) if worth else move
    if isinstance(move, Play) and not turn.fitted and _was_pointed_to(view, move, hands):
        verdict = "crossed"
    elif clue:
        verdict = "silence"
    elif worth:
        verdict = "mistake" if worth[best] - worth[move] > CLEARLY_BETTER else "luck"
    else:
        verdict = "unjudged"
    if verdict != "mistake":
        said.append(Message(f"verdict.{verdict}"))
    elif isinstance(best, Clue):
        said.append(Message("verdict.mistake.clue"))
    else:
        said.append(Message(f"verdict.mistake.{best.kind}", slot=slot_letter(best.slot).upper()))
    return Fall(before.turn, verdict, Message(f"verdict.{verdict}.title"), sentences(*said))


def _odds(view: View, move: Play | Discard, hands: list[tuple[Card, ...]], name: Text) -> Message:
    """In how many of the possible hands a played card fitted, or a discarded one was needed."""
    if isinstance(move, Play):
        kind, test = "fitted", view.board.fits
    else:
        kind, test = "needed", view.board.still_needs
    some = sum(test(hand[move.slot]) for hand in hands)
    if len(hands) == 1:
        return Message(f"review.{kind}.{'only' if some else 'none'}", name=name)
    return Message(f"review.{kind}", name=name, some=some, count=len(hands))


def _was_pointed_to(view: View, play: Play, hands: list[tuple[Card, ...]]) -> bool:
    """By a clue since this seat's last turn, and for all that it knew the card could fit."""
    recent = view.board.history[-(view.rules.players - 1) :]
    marked = any(isinstance(it.move, Clue) and view.own[play.slot].id in it.ids for it in recent)
    return marked and any(view.board.fits(hand[play.slot]) for hand in hands)


def _worth_of_moves(
    game: Game, hands: list[tuple[Card, ...]], best_after: BestAfter
) -> dict[Move, float] | None:
    """One clue stands for all: with every card known they are alike."""
    if len(game.deck) > MOST_CARDS_JUDGED:
        return None
    view, rng = game.view(game.to_move), Random(0)
    clues = [move for move in view.legal_moves if isinstance(move, Clue)]
    scores: dict[Move, list[int]] = {move: [] for move in view.legal_moves if move not in clues[1:]}
    unseen, drawn, made = view.unseen(), len(game.deck) - len(game.pile), game.moves
    shuffled = rng.sample(hands, len(hands))
    for hand in (shuffled * max(REDEALS // len(hands), 1))[:REDEALS]:
        pile = sorted((unseen - Counter(hand)).elements())
        deck = [*game.deck[:drawn], *rng.sample(pile, len(pile))]
        for told, card in zip(view.own, hand, strict=True):
            deck[told.id] = card
        for move, found in scores.items():
            if (best := best_after(deck, [*made, move])) is None:
                return None
            found.append(best)
    return {move: mean(found) for move, found in scores.items()}
