"""The rest of an open-hands position: tokens, lives and score, each only where it can matter."""

from itertools import product
from typing import NamedTuple

import numpy as np

from three_card_hanabi.engine import Board, Rules
from three_card_hanabi.kernel.compiling import Ints
from three_card_hanabi.kernel.layouts import ACTS, CLUE, DISCARD, FINISH_ROW, MISPLAY, PLAY

BARRED, ENDS = -2, -1  # In place of the index of the counters that follow.


class Counters(NamedTuple):
    tokens_spent: int = 0
    lives_lost: int = 0
    score: int = 0


def counters_of(rules: Rules, board: Board) -> Counters:
    lost = 0 if rules.discard_at_full_tokens else rules.lives - board.lives
    score = board.score if _score_at_stake(rules) else 0
    return Counters(rules.clue_tokens - board.clue_tokens, lost, score)


def all_counters(rules: Rules, cards_spent: int) -> list[Counters]:
    """Those of the deal come first."""
    # Where a discard is always allowed, no one who sees the cards need ever lose a life.
    lives = 1 if rules.discard_at_full_tokens else rules.lives
    scores = rules.max_score + 1 if _score_at_stake(rules) else 1
    every = product(range(rules.clue_tokens + 1), range(lives), range(scores))
    return [Counters(*each) for each in every if sum(each[1:]) <= cards_spent]


def effects(rules: Rules, before: list[Counters], after: list[Counters]) -> Ints:
    """[counters, act]: the points won, and the index in `after` of the counters that follow."""
    index = {counters: place for place, counters in enumerate(after)}

    def effect(counters: Counters, act: int) -> tuple[int, int]:
        spent, lost, score = counters
        if act == CLUE:
            return 0, index.get(Counters(spent + 1, lost, score), BARRED)
        if act == DISCARD and not (spent or rules.discard_at_full_tokens):
            return 0, BARRED
        if act == MISPLAY and lost + 1 == rules.lives:
            return -score, ENDS
        if act == DISCARD or (act == FINISH_ROW and rules.token_for_finished_row):
            spent = max(spent - 1, 0)
        points = int(act in (PLAY, FINISH_ROW))
        if _score_at_stake(rules):
            score += points
        if score == rules.colours * len(rules.copies):
            return points, ENDS
        return points, index.get(Counters(spent, lost + (act == MISPLAY), score), BARRED)

    return np.array([[effect(counters, act) for act in ACTS] for counters in before])


def _score_at_stake(rules: Rules) -> bool:
    return rules.zero_on_last_life and not rules.discard_at_full_tokens
