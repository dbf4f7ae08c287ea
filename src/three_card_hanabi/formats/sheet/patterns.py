"""The phrases, as regular expressions. `phrases.py` explains their notation."""

import re
from collections.abc import Iterator
from itertools import count

from three_card_hanabi.formats.sheet.phrases import JOINTS, RUNS_ON, TOPICS
from three_card_hanabi.formats.sheet.terms import TERMS, WILDCARDS

SIGNS = {"[": "(?:", "]": ")?", "(": "(?:", ")": ")", "|": "|", "*": "{0,6}", ",": "(?:, )?"}


def _regex(phrase: str, serial: Iterator[int]) -> str:
    """Every word takes the space after it. A group's name is a fact's, and a serial number."""

    def translated(part: str) -> str:
        if part in SIGNS:
            return SIGNS[part]
        if part in WILDCARDS:
            return f"(?:{WILDCARDS[part]})"
        if part in TERMS:
            return _regex(TERMS[part], serial)
        if number := re.fullmatch(r"(#?)\{(\w+)\}(s?)", part):
            return rf"{number[1]}(?P<{number[2]}{next(serial)}>\d{{1,9}}){number[3]} "
        return f"{re.escape(part)} "

    parts = re.findall(r"[][()|*,]|[^][()|*,\s]+", phrase)
    return f"(?:{''.join(map(translated, parts))})"


JOINT_PATTERNS = [
    (re.compile(", "), set(TOPICS)),
    *((re.compile(_regex(joint, count())), topics) for joint, topics in JOINTS.items()),
]
PATTERNS = {
    topic: [(re.compile(_regex(it, count())), facts) for it, facts in phrases]
    for topic, phrases in TOPICS.items()
}
# A phrase may end only where another could begin.
BOUNDARY = re.compile(
    "|".join([_regex(RUNS_ON, count()), *(it.pattern for it, _ in JOINT_PATTERNS)])
)
