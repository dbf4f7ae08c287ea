"""Cuts a slide into pages. If one still holds too much, the projector shows its parts in turn."""

import math
from collections.abc import Sequence
from itertools import groupby

from three_card_hanabi.classroom.views.shapes import RuleSetResult, ShownAnswer

OUTCOMES_ON_A_PAGE = 4
# In bytes of UTF-8, which has more of them for the scripts whose letters are wider.
ROOM_ON_A_PAGE = 1100
AROUND_AN_ANSWER = 65
FOR_A_NAME = 35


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
    pages: list[list[ShownAnswer]] = [[]]
    room = left = ROOM_ON_A_PAGE - len(question.encode())
    for answer in answers:
        labels = bool(answer["name"]) + (answer["rule_set"] is not None)
        size = len(answer["text"].encode()) + AROUND_AN_ANSWER + labels * FOR_A_NAME
        if pages[-1] and size > left:
            pages.append([])
            left = room
        pages[-1].append(answer)
        left -= size
    return pages
