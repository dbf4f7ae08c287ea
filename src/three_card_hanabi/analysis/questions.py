"""The questions to talk about after a game, and moments from it to go with each."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from three_card_hanabi.analysis.calls import Call, calls_in
from three_card_hanabi.engine import Card, Game, Record, Turn
from three_card_hanabi.engine.story import card_name
from three_card_hanabi.text import Message, Text

MOST_TO_A_QUESTION = 2

Topic = Literal["hard", "clicked", "silence"]
"""When clues were hard, when the team clicked, and when silence hurt."""

CUES: dict[Topic, str] = {
    "silence": r"limit|restrict|silen|talk",
    "clicked": r"click|team|together",
    "hard": r"hard|difficult|clue",
}


class Question(NamedTuple):
    text: Text
    topic: Topic | None


class Moment(NamedTuple):
    turn: int  # Moves made before it.
    text: Text


STANDARD_QUESTIONS = (
    Question(Message("question.hard"), "hard"),
    Question(Message("question.clicked"), "clicked"),
    Question(Message("question.silence"), "silence"),
)
# With talking allowed, there is no limit to ask about.
QUESTIONS_AFTER_TALKING = (*STANDARD_QUESTIONS[:2], Question(Message("question.talking"), None))


def standard_questions(*, talking: bool) -> tuple[Question, ...]:
    return QUESTIONS_AFTER_TALKING if talking else STANDARD_QUESTIONS


def own_question(text: str) -> Question:
    """Someone's own text, whose topic can only be guessed."""
    topics = (topic for topic, cues in CUES.items() if re.search(cues, text.lower()))
    return Question(text, next(topics, None))


def moments(
    record: Record,
    questions: Sequence[Question] = STANDARD_QUESTIONS,
    judged: Container[int] | None = None,
) -> list[list[Moment]]:
    """For each question. Of several on one topic, only the first gets any.

    A review passes the turns that it has `judged`, so that no other is made out to be a loss.
    """
    game, names = record.game, record.names
    before, history = game.positions(), game.board.history
    calls = calls_in(before)

    def moment(turn: int, kind: str, other: int = 1, **cards: Card) -> Moment:
        who = {"name": names[history[turn].seat - 1], "other": names[other - 1]}
        named = {key: card_name(card) for key, card in cards.items()}
        return Moment(turn, Message(f"moment.{kind}", number=turn + 1, **who, **named))

    def no_tokens() -> Iterator[Moment]:
        for at in before[:-1]:
            if not game.rules.tokens_in_play or at.clue_tokens:
                continue
            called = {call.card_id for call in calls if call.turn < at.turn}
            for seat in game.rules.clockwise[at.to_move]:
                for told, card in zip(at.board.told(seat), at.hand(seat), strict=True):
                    if not at.board.fits(card) or told.id in called:
                        continue
                    could_be = filter(told.allows, at.view(seat).unseen())
                    if not all(map(at.board.fits, could_be)):  # Or its holder needed no clue.
                        yield moment(at.turn, "no-tokens", seat, card=card)

    def watched() -> Iterator[Moment]:
        for at, turn in zip(before, history, strict=False):
            lost = turn.card and not turn.fitted and (judged is None or at.turn in judged)
            if turn.card and lost and _last_chance(at, turn.card):
                yield moment(at.turn, "watched", card=turn.card)

    misread, two_plays, one_play = [], [], []
    for call in calls:
        turn, other = call.turn, call.receiver
        if not call.true:
            if call.answer is not None and not history[call.answer].fitted:
                misread.append(moment(turn, "misread", other, card=call.card))
        elif len(plays := _plays_from(call, calls, history)) > 1:
            two_plays.append(moment(turn, "two-plays", other, first=plays[0], second=plays[1]))
        elif plays:
            one_play.append(moment(turn, "one-play", other, card=plays[0]))
    found: dict[Topic | None, list[Moment]] = {
        "hard": [*islice(no_tokens(), 1), *misread],
        "clicked": two_plays or one_play[:1],
        "silence": list(watched()),
    }
    return [found.pop(question.topic, [])[:MOST_TO_A_QUESTION] for question in questions]


def _plays_from(call: Call, calls: list[Call], history: tuple[Turn, ...]) -> list[Card]:
    """The cards that its clue marked, and that joined their rows with no other call.

    None, unless its receiver took it up at once.
    """
    marked = set(history[call.turn].ids) - {it.card_id for it in calls if it != call}
    spent = [turn for turn in history[call.turn :] if turn.seat == call.receiver and turn.card]
    plays = [turn for turn in spent if turn.fitted and turn.ids[0] in marked]
    return [turn.card for turn in plays if turn.card] if plays[:1] == spent[:1] else []


def _last_chance(game: Game, card: Card) -> bool:
    last_copy = game.discards.count(card) == game.rules.copies[card.number - 1] - 1
    holds_up_others = card.number < game.rules.numbers[-1] or game.board.fits(card)
    return last_copy and holds_up_others and game.board.still_needs(card)
