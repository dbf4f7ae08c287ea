"""A game's review: where its best score slipped away, and which moves deserve a word."""

from collections.abc import Callable
from dataclasses import dataclass

from three_card_hanabi.analysis.best_score import BestScoreSearch
from three_card_hanabi.analysis.calls import calls_in
from three_card_hanabi.analysis.verdicts import Decision
from three_card_hanabi.engine import Game, Reason, Record
from three_card_hanabi.engine.story import tell_ending, tell_turn
from three_card_hanabi.text import Message, Text, sentences

MOST_POSITIONS = 300_000  # For each search.
CUT_SHORT = (Reason.NO_LIVES, Reason.STOPPED, Reason.FORFEITED)


@dataclass(frozen=True)
class Verdict:
    turn: int  # Moves made before it.
    verdict: str
    title: Text
    text: Text


@dataclass(frozen=True)
class Review:
    summary: Text
    best_score: int | None
    in_reach: tuple[int, ...]  # The best score at the deal, then after each move. Empty if unknown.
    verdicts: tuple[Verdict, ...]  # On each move that cost a point or a life, or misled a teammate.


def review(record: Record) -> Review:
    game = record.game
    positions, in_reach = game.positions(), _in_reach(game)
    calls = {call.turn: call for call in calls_in(positions)}
    misplays = {at for at in range(game.turn) if positions[at + 1].lives < positions[at].lives}
    misleading = {at for at, call in calls.items() if not call.true and call.answer in misplays}
    falls = {at for at in range(len(in_reach) - 1) if in_reach[at + 1] < in_reach[at]}

    verdicts = []
    for at in sorted(falls | misplays | misleading):
        verdict, reasons = Decision(record, positions[at], calls.get(at)).judged()
        account: list[Text] = [tell_turn(game.board.history[at], record.names), *reasons]
        if at in falls:
            account.append(Message("review.fell", before=in_reach[at], after=in_reach[at + 1]))
        title = Message(f"verdict.{verdict}.title")
        verdicts.append(Verdict(at, verdict, title, sentences(*account)))

    best = in_reach[0] if in_reach else None
    summary = sentences(
        _scored(game),
        Message("review.too-large") if best is None else Message("review.allowed", best=best),
        Message("review.talking") if record.talking and verdicts else None,
    )
    return Review(summary, best, in_reach, tuple(verdicts))


def _in_reach(game: Game) -> tuple[int, ...]:
    return _each(BestScoreSearch().best_from, game) or _in_reach_by_kernel(game)


def _in_reach_by_kernel(game: Game) -> tuple[int, ...]:
    try:  # Numba is slow to load, and a browser has none.
        from three_card_hanabi.kernel.one_deck import Searcher
        from three_card_hanabi.kernel.packing import fits_kernel
    except ImportError:
        return ()
    if not fits_kernel(game.rules):
        return ()
    searcher = Searcher(game.rules, MOST_POSITIONS)
    return _each(lambda position: searcher.best_after(game.deck, position.moves), game)


def _each(best_from: Callable[[Game], int | None], game: Game) -> tuple[int, ...]:
    """Empty if any position is too large."""
    in_reach = []
    for position in game.positions():
        if (best := best_from(position)) is None:
            return ()
        in_reach.append(best)
    return tuple(in_reach)


def _scored(game: Game) -> Text:
    """With the reason, if the game was cut short, and the rows, if the score is not theirs."""
    if not game.outcome:
        return Message("review.so-far", score=game.score)
    summary: list[Text] = [Message("review.scored", score=game.score)]
    if game.outcome.reason in CUT_SHORT:
        summary.append(tell_ending(game.board))
    if (in_rows := sum(game.board.rows)) != game.score:
        summary.append(Message("review.rows-held", score=in_rows))
    return sentences(*summary)
