"""Where a game's best score slipped away, and whether the player could have known.

A move is judged from its own seat. The hidden cards are dealt again in many ways that agree with
the clues, and each move is worth the average of the best scores that it leaves in reach.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import mean

from three_card_hanabi.analysis.deductions import possible_hands
from three_card_hanabi.engine import Card, Clue, Game, Move, Play, Reason, Record, View
from three_card_hanabi.engine.moves import slot_letter
from three_card_hanabi.engine.story import tell_ending, tell_turn
from three_card_hanabi.kernel.one_deck import Searcher
from three_card_hanabi.kernel.packing import fits_kernel
from three_card_hanabi.words import review as words

MOST_POSITIONS = 300_000  # For each search.
MOST_HANDS = 3000
MOST_CARDS_JUDGED = 16
REDEALS = 120
CLEARLY_BETTER = 0.25  # Points.
CUT_SHORT = (Reason.NO_LIVES, Reason.STOPPED, Reason.FORFEITED)


@dataclass(frozen=True)
class Fall:
    turn: int  # Moves made before it.
    verdict: str
    title: str
    text: str


@dataclass(frozen=True)
class Review:
    summary: str
    best_score: int | None = None
    in_reach: tuple[int, ...] = ()  # The best score at the deal, then after each move.
    falls: tuple[Fall, ...] = ()


def review(record: Record) -> Review:
    game = record.game
    scored = _scored(game)
    unsolved = Review(f"{scored} {words.TOO_LARGE}")
    if not fits_kernel(game.rules):
        return unsolved
    searcher, in_reach = Searcher(game.rules, MOST_POSITIONS), list[int]()
    for turn in range(game.turn + 1):
        if (best := searcher.best_after(game.deck, game.moves[:turn])) is None:
            return unsolved
        in_reach.append(best)
    falls = [
        _fall(record, before, searcher, in_reach)
        for before in game.positions()[:-1]
        if in_reach[before.turn + 1] < in_reach[before.turn]
    ]
    summary = f"{scored} {words.ALLOWED.format(best=in_reach[0])}"
    return Review(summary, in_reach[0], tuple(in_reach), tuple(falls))


def _scored(game: Game) -> str:
    """With the reason, if the game was cut short, and the rows, if the score is not theirs."""
    if not game.outcome:
        return words.SO_FAR.format(score=game.score)
    said = [words.SCORED.format(score=game.score)]
    if game.outcome.reason in CUT_SHORT:
        said.append(tell_ending(game.board))
    if (in_rows := sum(game.board.rows)) != game.score:
        said.append(words.ROWS_HELD.format(score=in_rows))
    return " ".join(said)


def _fall(record: Record, before: Game, searcher: Searcher, in_reach: list[int]) -> Fall:
    turn, view = record.game.board.history[before.turn], before.view(before.to_move)
    move, hands = turn.move, list(islice(possible_hands(view), MOST_HANDS + 1))
    fell = words.FELL.format(before=in_reach[before.turn], after=in_reach[before.turn + 1])
    said = [tell_turn(turn, record.names), fell]
    counted = len(hands) <= MOST_HANDS
    if counted and not isinstance(move, Clue):
        playing = isinstance(move, Play)
        test = view.board.fits if playing else view.board.still_needs
        count, name = sum(test(hand[move.slot]) for hand in hands), record.names[turn.seat - 1]
        odds = words.FITTED if playing else words.NEEDED
        said.append(odds.format(name=name, hands=_some_of(count, len(hands))))

    # The weighing takes every card as known afterwards, so it cannot value what a clue tells.
    clue = isinstance(move, Clue)
    worth = _worth_of_moves(before, hands, searcher) if counted and not clue else None
    best = max(worth, key=worth.__getitem__) if worth else move
    if isinstance(move, Play) and not turn.fitted and _was_pointed_to(view, move, hands):
        verdict = "crossed"
    elif clue:
        verdict = "silence"
    elif worth:
        verdict = "mistake" if worth[best] - worth[move] > CLEARLY_BETTER else "luck"
    else:
        verdict = "unjudged"
    title, because = words.VERDICTS[verdict]
    slot = "" if isinstance(best, Clue) else slot_letter(best.slot).upper()
    better = words.BETTER[best.kind].format(slot=slot)
    return Fall(before.turn, verdict, title, " ".join([*said, because.format(better=better)]))


def _some_of(count: int, hands: int) -> str:
    if hands == 1:
        return words.THE_ONLY_HAND if count else words.NO_HAND
    return words.SOME_HANDS.format(count=count, all=hands)


def _was_pointed_to(view: View, play: Play, hands: list[tuple[Card, ...]]) -> bool:
    """By a clue since this seat's last turn, and for all that it knew the card could fit."""
    recent = view.board.history[-(view.rules.players - 1) :]
    marked = any(isinstance(it.move, Clue) and view.own[play.slot].id in it.ids for it in recent)
    return marked and any(view.board.fits(hand[play.slot]) for hand in hands)


def _worth_of_moves(
    game: Game, hands: list[tuple[Card, ...]], searcher: Searcher
) -> dict[Move, float] | None:
    """One clue stands for all: with every card known they are alike."""
    if len(game.deck) > MOST_CARDS_JUDGED:
        return None
    view, dice = game.view(game.to_move), Random(0)
    clues = [move for move in view.legal_moves if isinstance(move, Clue)]
    scores: dict[Move, list[int]] = {move: [] for move in view.legal_moves if move not in clues[1:]}
    unseen, drawn, made = view.unseen(), len(game.deck) - len(game.pile), game.moves
    shuffled = dice.sample(hands, len(hands))
    for hand in (shuffled * max(REDEALS // len(hands), 1))[:REDEALS]:
        pile = sorted((unseen - Counter(hand)).elements())
        deck = [*game.deck[:drawn], *dice.sample(pile, len(pile))]
        for told, card in zip(view.own, hand, strict=True):
            deck[told.id] = card
        for move, found in scores.items():
            if (best := searcher.best_after(deck, [*made, move])) is None:
                return None
            found.append(best)
    return {move: mean(found) for move, found in scores.items()}
