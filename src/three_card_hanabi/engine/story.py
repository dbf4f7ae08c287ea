"""Turns and endings as sentences, for the page and the terminal alike."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from three_card_hanabi.engine.board import Board, Told, Turn
from three_card_hanabi.engine.cards import Card, Colour
from three_card_hanabi.engine.moves import Clue, Discard, slot_letter
from three_card_hanabi.engine.rules import Rules
from three_card_hanabi.words import game as words
from three_card_hanabi.words import settings
from three_card_hanabi.words.grammar import counted, listed
from three_card_hanabi.words.sheet_text import COPIES


def card_name(card: Card) -> str:
    return words.CARD.format(colour=words.COLOURS[card.colour], number=card.number)


def tell_turn(turn: Turn, names: Sequence[str], reader: int | None = None) -> str:
    """`reader` is the seat to call "you"."""
    who, move = words.YOU if turn.seat == reader else names[turn.seat - 1], turn.move
    if isinstance(move, Clue):
        whom = words.TO_YOU if move.seat == reader else names[move.seat - 1]
        return words.CLUED.format(who=who, whom=whom, what=tell_clue(move, turn.slots))
    assert turn.card
    played = words.PLAYED if turn.fitted else words.MISPLAYED
    sentence = words.DISCARDED if isinstance(move, Discard) else played
    return sentence.format(who=who, card=card_name(turn.card))


@cache
def tell_clue(clue: Clue, slots: tuple[int, ...]) -> str:
    """What the clue says, as in "cards A and B are red"."""
    if isinstance(clue.about, Colour):
        about, some, none = words.COLOURS[clue.about], words.ARE_COLOUR, words.NONE_IS_COLOUR
    else:
        about, some, none = str(clue.about), words.ARE_NUMBER, words.NONE_IS_NUMBER
    if not slots:
        return none.format(about=about)
    letters = listed(slot_letter(slot).upper() for slot in slots)
    return counted(len(slots), some, slots=letters, about=about)


def tell_told(told: Told) -> str:
    """To follow a card. It is empty if no clue has marked that card."""
    known = " ".join(str(it) for it in (told.colour, told.number) if it)
    return known and words.TOLD.format(known=known)


def tell_counts(board: Board) -> str:
    return words.COUNTS.format(
        score=board.score,
        most=board.rules.max_score,
        tokens=board.clue_tokens,
        lives=board.lives,
        pile=board.pile_size,
    )


def with_names(reason: str, names: Sequence[str]) -> str:
    """A bot knows its teammates only by their seats."""
    return re.sub(words.A_SEAT, lambda found: names[int(found[1]) - 1], reason)


def how_to_play(rules: Rules) -> list[tuple[str, str]]:
    """Each step, as its opening words and the rest."""
    if rules.clue_tokens:
        moves = [
            (words.CLUE, words.EMPTY_CLUES * rules.empty_clues),
            (words.PLAY, words.ROW_REWARD * rules.token_for_finished_row),
            (words.DISCARD, words.NOT_WHEN_FULL * (not rules.discard_at_full_tokens)),
        ]
    else:
        discard = words.DISCARD_FOR_NOTHING if rules.may_discard(0) else words.NO_DISCARD
        moves = [(words.PLAY_FIRST, ""), (discard, "")]
    steps = [
        (words.ROWS, words.ONE_OF_EACH * (max(rules.copies) == 1)),
        *moves,
        (words.ENDS[rules.ending], words.ZERO * rules.zero_on_last_life),
        (words.SILENCE if rules.clue_tokens else words.UTTER_SILENCE, ""),
    ]
    facts = {
        "top": len(rules.copies),
        "lives": counted(rules.lives, words.LIVES),
        "most": rules.max_score,
    }
    return [(lead, rest.format(**facts) + extra) for (lead, rest), extra in steps]


def tell_setting(key: str, value: Any) -> str:
    """As a phrase, such as "1 clue token", for someone who never typed its key."""
    if key in settings.COUNTS:
        return counted(value, settings.COUNTS[key])
    if key == "copies":
        counts = (COPIES[count].format(number=n) for n, count in enumerate(value, start=1))
        return settings.COPIES.format(counts=listed(counts))
    return settings.CHOICES[key][value]


def tell_changes(rules: Rules) -> str:
    """The settings that differ from the sheet's."""
    return "; ".join(tell_setting(key, value) for key, value in rules.changes().items())


def tell_ending(board: Board) -> str:
    """Why a finished game ended."""
    assert board.outcome
    reason = words.REASONS[board.outcome.reason]
    zeroed = board.score < sum(board.rows) and not board.forfeited
    return f"{reason} {words.ZEROED}" if zeroed else reason
