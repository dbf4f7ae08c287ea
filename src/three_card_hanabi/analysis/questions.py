"""The questions to talk about after a game, and moments from it to go with each."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from three_card_hanabi.engine import Card, Clue, Game, Play, Record, Turn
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
    record: Record, questions: Sequence[Question] = STANDARD_QUESTIONS
) -> list[list[Moment]]:
    """For each question. Of several on one topic, only the first gets any."""
    game, names = record.game, record.names
    before, history = game.positions(), game.board.history

    def moment(turn: int, kind: str, other: int = 1, **cards: Card) -> Moment:
        who = {"name": names[history[turn].seat - 1], "other": names[other - 1]}
        named = {key: card_name(card) for key, card in cards.items()}
        return Moment(turn, Message(f"moment.{kind}", number=turn + 1, **who, **named))

    def no_tokens() -> Iterator[Moment]:
        for at in before[:-1]:
            run_out = game.rules.tokens_in_play and not at.clue_tokens
            hands = at.view(at.to_move).teammates.items() if run_out else ()
            for seat, card in ((s, c) for s, hand in hands for c in hand if at.board.fits(c)):
                yield moment(at.turn, "no-tokens", seat, card=card)

    def watched() -> Iterator[Moment]:
        for at, turn in zip(before, history, strict=False):
            if (card := turn.card) and not turn.fitted and _last_chance(at, card):
                yield moment(at.turn, "watched", card=card)

    misread, two_plays, one_play = [], [], []
    for number, plays in _what_clues_led_to(history).items():
        first, cards = plays[0], [turn.card for turn in plays if turn.card]
        if not first.fitted:
            misread.append(moment(number, "misread", first.seat, card=cards[0]))
        elif len(plays) > 1 and plays[1].fitted:
            two_plays.append(
                moment(number, "two-plays", first.seat, first=cards[0], second=cards[1])
            )
        else:
            one_play.append(moment(number, "one-play", first.seat, card=cards[0]))
    found: dict[Topic | None, list[Moment]] = {
        "hard": [*islice(no_tokens(), 1), *misread],
        "clicked": two_plays or one_play[:1],
        "silence": list(watched()),
    }
    return [found.pop(question.topic, [])[:MOST_TO_A_QUESTION] for question in questions]


def _what_clues_led_to(history: tuple[Turn, ...]) -> dict[int, list[Turn]]:
    """Each play is put down to the last clue that marked its card."""
    marked_by: dict[int, int] = {}
    led_to: dict[int, list[Turn]] = {}
    for number, turn in enumerate(history):
        if isinstance(turn.move, Clue):
            marked_by |= dict.fromkeys(turn.ids, number)
        elif isinstance(turn.move, Play) and turn.ids[0] in marked_by:
            led_to.setdefault(marked_by[turn.ids[0]], []).append(turn)
    return led_to


def _last_chance(game: Game, card: Card) -> bool:
    last_copy = game.discards.count(card) == game.rules.copies[card.number - 1] - 1
    holds_up_others = card.number < game.rules.numbers[-1] or game.board.fits(card)
    return last_copy and holds_up_others and game.board.still_needs(card)
