"""What to make of a move, judged by what its seat knew, the conventions included.

A move is faulted only where the hint, which is made from the same view, had a plainly better one.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from three_card_hanabi.analysis.calls import Call
from three_card_hanabi.analysis.deductions import why_not_card
from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.bots.conventions import callers, calls
from three_card_hanabi.engine import Card, Clue, Discard, Game, Move, OwnCards, Play, Record, View
from three_card_hanabi.engine.moves import read_move, slot_letter
from three_card_hanabi.engine.story import card_name, tell_clue
from three_card_hanabi.text import Message, Text

EVEN_ODDS = 0.5
CLEARLY_SAFER = 0.25  # Between two discards, in the chance that the card is needed.

SAME_AS_HINT = Message("verdict.same-as-hint")


class Judgement(NamedTuple):
    verdict: str
    reasons: Sequence[Text]


class PlayOdds(NamedTuple):
    """Of the cards that a slot could hold, counting each copy."""

    some: int
    of: int

    @property
    def share(self) -> float:
        return self.some / self.of


@dataclass(frozen=True)
class Decision:
    """One move of a game."""

    record: Record
    before: Game
    call: Call | None  # The one that it made, if it is a clue.

    def judged(self) -> Judgement:
        move = self.record.game.board.history[self.before.turn].move
        if isinstance(move, Clue):
            return self._clue(move)
        return self._play(move) if isinstance(move, Play) else self._discard(move)

    @cached_property
    def _view(self) -> View:
        return self.before.view(self.before.to_move)

    @cached_property
    def _hint(self) -> Move:
        return read_move(HONEST_BOTS[DEFAULT_BOT]().choose(self._view).move)

    def _play(self, play: Play) -> Judgement:
        view, board = self._view, self.before.board
        if board.fits(self.before.hand(view.seat)[play.slot]):
            return Judgement("hindsight", [Message("verdict.hindsight.play")])
        if giver := callers(view).get(view.own[play.slot].id):
            return Judgement("crossed", [Message("verdict.crossed", name=self._name(giver))])
        odds = self._odds(play.slot, board.fits)
        said = self._tell_odds("fitted", odds)
        if all(isinstance(move, Play) for move in view.legal_moves) and (
            play == self._hint or odds.share >= self._best_odds()
        ):
            return Judgement("forced", [said, Message("verdict.forced")])
        if play == self._hint:
            return Judgement("luck", [said, SAME_AS_HINT])
        if self._hint_is_sure() or not odds.some:
            return self._mistake(said)
        if isinstance(self._hint, Play):
            fair = odds.share >= self._odds(self._hint.slot, board.fits).share
        else:
            fair = view.lives > 1 and (odds.share >= EVEN_ODDS or board.turns_left is not None)
        return Judgement("luck", [said, Message("verdict.guess")]) if fair else self._mistake(said)

    def _discard(self, discard: Discard) -> Judgement:
        hint, still_needs = self._hint, self.before.board.still_needs
        odds = self._odds(discard.slot, still_needs)
        said = self._tell_odds("needed", odds)
        if isinstance(hint, Discard):
            worse = odds.share - self._odds(hint.slot, still_needs).share > CLEARLY_SAFER
        else:
            worse = self._hint_is_sure() or (isinstance(hint, Clue) and odds.share >= EVEN_ODDS)
        if worse:
            return self._mistake(said)
        defence = SAME_AS_HINT if discard == hint else Message("verdict.luck")
        if odds.share == 1:  # Then luck did not come into it.
            return Judgement("hindsight", [Message("verdict.hindsight.discard"), defence])
        return Judgement("luck", [said, defence])

    def _clue(self, clue: Clue) -> Judgement:
        call = self.call
        if call and not call.true:
            return self._false_call(clue, call)
        hint_only_waits = isinstance(self._hint, Clue) and not self._hint_is_sure()
        if call or self._calls_in_time(clue) or clue == self._hint or hint_only_waits:
            return self._worth_its_turn()
        return self._mistake(Message("verdict.no-call"))

    def _false_call(self, clue: Clue, call: Call) -> Judgement:
        about = {"name": self._name(call.receiver), "card": card_name(call.card)}
        said = [Message("verdict.false-call", **about)]
        answer, history = call.answer, self.record.game.board.history
        misplay = None if answer is None or history[answer].fitted else answer + 1
        if misplay:
            said.append(Message("verdict.false-call.played", number=misplay))
        if self.before.board.fits(call.card):
            return Judgement("crossed", [*said, Message("verdict.false-call.overtaken")])
        if clue == self._hint:
            return Judgement("crossed", [*said, SAME_AS_HINT])
        verdict = "misled" if misplay else "mistake"
        return Judgement(verdict, [*said, self._tell_hint()])

    def _worth_its_turn(self) -> Judgement:
        if self.record.talking or self.before.rules.own_cards is OwnCards.OPEN:
            return Judgement("hindsight", [Message("verdict.hindsight.clue")])
        return Judgement("silence", [Message("verdict.silence")])

    def _mistake(self, reason: Text) -> Judgement:
        return Judgement("mistake", [reason, self._tell_hint()])

    def _hint_is_sure(self) -> bool:
        """Whether it plays a card that is called for or must fit, or calls for one that fits."""
        view, hint, fits = self._view, self._hint, self.before.board.fits
        if isinstance(hint, Play):
            return view.own[hint.slot].id in calls(view) or self._odds(hint.slot, fits).share == 1
        return isinstance(hint, Clue) and self._calls_in_time(hint)

    def _calls_in_time(self, clue: Clue) -> bool:
        """Whether it calls for a card that fits, from a teammate who is due another turn."""
        before, after = self.before, self.before.after_legal(clue)
        turns_away = before.rules.clockwise[before.to_move].index(clue.seat) + 1
        if before.board.turns_left is not None and turns_away >= before.board.turns_left:
            return False
        new = calls(after.view(clue.seat)) - calls(before.view(clue.seat))
        return any(before.board.fits(before.deck[card_id]) for card_id in new)

    def _best_odds(self) -> float:
        """A card that is called for counts as certain."""
        if calls(self._view):
            return 1
        slots = range(len(self._view.own))
        return max(self._odds(slot, self.before.board.fits).share for slot in slots)

    def _odds(self, slot: int, test: Callable[[Card], bool]) -> PlayOdds:
        view, names = self._view, self.record.names
        others = view.own[:slot] + view.own[slot + 1 :]
        known = Counter(Card(it.colour, it.number) for it in others if it.colour and it.number)
        unplaced = (view.unseen() - known).elements()
        could_be = [card for card in unplaced if not why_not_card(view, slot, card, names)]
        return PlayOdds(sum(map(test, could_be)), len(could_be))

    def _tell_odds(self, kind: str, odds: PlayOdds) -> Message:
        name = self._name(self._view.seat)
        if odds.some in (0, odds.of):
            return Message(f"review.{kind}.{'all' if odds.some else 'none'}", name=name)
        return Message(f"review.{kind}", name=name, count=odds.some, cards=odds.of)

    def _tell_hint(self) -> Message:
        hint = self._hint
        if isinstance(hint, Clue):
            clue = tell_clue(hint, self._view.marks(hint))
            return Message("verdict.hint.clue", name=self._name(hint.seat), clue=clue)
        name, slot = self._name(self._view.seat), slot_letter(hint.slot).upper()
        return Message(f"verdict.hint.{hint.kind}", name=name, slot=slot)

    def _name(self, seat: int) -> Text:
        return self.record.names[seat - 1]
