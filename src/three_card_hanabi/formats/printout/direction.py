"""The order of text that runs both ways, by Unicode's bidirectional algorithm (UAX #9).

Each letter gets a level: even ones run left to right, and odd ones right to left. Our text has no
codes that force a direction, so their rules are left out. No library that gives the levels runs
on the static site and also pairs brackets. A test compares this with one that runs natively.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

# One character for each kind of letter, so that the rules can be patterns. The rest are neutral.
KINDS = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%"}
NEUTRAL = "."
BRACKETS = dict(zip("([{（「『【《", ")]}）」』】》", strict=True))  # noqa: RUF001
LEVELS = {"L": {"L": 0, "R": 1, "1": 2, "2": 2}, "R": {"L": 2, "R": 1, "1": 2, "2": 2}}

Item = TypeVar("Item")


def levels_of(letters: Sequence[str]) -> tuple[bool, list[int]]:
    """Whether the whole runs right to left, as its first word does, and each letter's level."""
    kinds = "".join(KINDS.get(unicodedata.bidirectional(it[0]), NEUTRAL) for it in letters)
    if not re.search("[RA2]", kinds):
        return False, [0] * len(letters)
    whole = "R" if re.match("[^L]*[RA]", kinds) else "L"
    kinds = _with_brackets(_with_numbers(whole + kinds), ["", *letters], whole) + whole

    def between_its_neighbours(neutrals: re.Match[str]) -> str:
        before, after = _way(kinds[neutrals.start() - 1]), _way(kinds[neutrals.end()])
        return (before if before == after else whole) * len(neutrals[0])

    settled = re.sub(r"\.+", between_its_neighbours, kinds)[1:-1]
    return whole == "R", [LEVELS[whole][kind] for kind in settled]


def left_to_right(line: Sequence[Item], level: Callable[[Item], int]) -> list[Item]:
    ordered = list(line)
    for lowest in (2, 1):
        stretches = groupby(ordered, key=lambda it: level(it) >= lowest)
        ordered = [it for turns, items in stretches for it in list(items)[:: -1 if turns else 1]]
    return ordered


def _with_numbers(kinds: str) -> str:
    """Rules W2 to W7: a number takes in its signs, and follows the word before it."""
    kinds = re.sub("A[^LR]*", lambda it: it[0].replace("1", "2"), kinds).replace("A", "R")
    kinds = re.sub("(?<=1)[+,](?=1)", "1", kinds)
    kinds = re.sub("(?<=2),(?=2)", "2", kinds)
    kinds = re.sub("%*1%*", lambda it: "1" * len(it[0]), kinds)
    kinds = re.sub("[+,%]", NEUTRAL, kinds)
    return re.sub("L[^R]*", lambda it: it[0].replace("1", "L"), kinds)


def _with_brackets(kinds: str, letters: Sequence[str], whole: str) -> str:
    """Rule N0: both brackets of a pair run the same way."""
    settled = list(kinds)
    for start, end in sorted(_pairs(letters)):
        if inside := {_way(it) for it in settled[start:end] if it != NEUTRAL}:
            before = _way("".join(settled[:start]).rstrip(NEUTRAL)[-1])
            settled[start] = settled[end] = whole if whole in inside else before
    return "".join(settled)


def _pairs(letters: Sequence[str]) -> list[tuple[int, int]]:
    pairs, still_open = [], []
    for place, letter in enumerate(letters):
        if letter in BRACKETS:
            still_open.append(place)
        elif closed := [it for it in still_open if BRACKETS[letters[it]] == letter]:
            pairs.append((closed[-1], place))
            del still_open[still_open.index(closed[-1]) :]
    return pairs


def _way(kind: str) -> str:
    return "L" if kind == "L" else "R"
