"""Cuts a slide into pages that fit a screen, at the least size that a back row can read.

Lengths are in ems of that size, as page/style/slides/ lays them out on the narrowest and the
lowest of screens. They are estimates: where one falls short, the page shows the rest in turn.
"""

import math
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from three_card_hanabi.classroom.views.shapes import RuleSetResult, ShownAnswer

OUTCOMES_ON_A_PAGE = 4

LINE = 1.2
COLUMNS, COLUMN_WIDTH = 2, 18.4
HEIGHT = 24.5  # For the question and its answers.
AROUND_AN_ANSWER = 1.45
QUESTION_WIDTH = 25.5
QUESTION_SIZES = {50: 1.75, 100: 1.35, math.inf: 1.1}  # By its most characters.


def outcomes_in_pages(outcomes: Sequence[RuleSetResult]) -> list[list[RuleSetResult]]:
    """Evenly, so that none is left with nothing to compare. A split's two sides stay together."""
    fewest_pages = math.ceil(len(outcomes) / OUTCOMES_ON_A_PAGE) or 1
    share = math.ceil(len(outcomes) / fewest_pages)
    pages: list[list[RuleSetResult]] = [[]]
    for _, of_a_round in groupby(outcomes, key=lambda it: it["variant"] or it["round"]):
        together = list(of_a_round)
        if len(pages[-1]) >= share or len(pages[-1]) + len(together) > OUTCOMES_ON_A_PAGE:
            pages.append([])
        pages[-1] += together
    return pages


def answers_in_pages(question: str, answers: Sequence[ShownAnswer]) -> list[list[ShownAnswer]]:
    """They fill one column, and then the next."""
    size = next(size for most, size in QUESTION_SIZES.items() if len(question) <= most)
    room = HEIGHT - _lines(question, QUESTION_WIDTH / size) * size * LINE
    columns: list[list[ShownAnswer]] = [[]]
    used = 0.0
    for answer in answers:
        height = _height(answer)
        if used and used + height > room:
            columns.append([])
            used = 0
        columns[-1].append(answer)
        used += height
    return [
        [answer for column in columns[first : first + COLUMNS] for answer in column]
        for first in range(0, len(columns), COLUMNS)
    ]


def _height(answer: ShownAnswer) -> float:
    lines = _lines(answer["text"], COLUMN_WIDTH) + _lines(answer["name"] or "", COLUMN_WIDTH)
    if answer["rule_set"] is not None:
        lines += 1
    return lines * LINE + AROUND_AN_ANSWER


def _lines(text: str, width: float) -> int:
    lines, used = 0, math.inf
    for word in text.split():
        length = sum(map(_width, word))
        used += _width(" ") + length
        if used > width:
            lines += max(math.ceil(length / width), 1)
            used = length % width
    return lines


def _width(character: str) -> float:
    if unicodedata.combining(character):
        return 0
    if character == " ":
        return 0.3
    if character in "mwMW" or unicodedata.east_asian_width(character) in ("W", "F"):
        return 1
    # Other alphabets come from the computer's own fonts, which are wider than ours.
    return 0.52 if character.isascii() and not character.isupper() else 0.7
