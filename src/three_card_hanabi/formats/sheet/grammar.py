"""What one English sentence says about the rules.

It is understood only if it is known phrases from end to end, so a new rule never slips by as a
known one, and no sentence is half used.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from three_card_hanabi.formats.sheet.patterns import BOUNDARY, JOINT_PATTERNS, PATTERNS
from three_card_hanabi.formats.sheet.phrases import TOPICS
from three_card_hanabi.formats.sheet.wording import EXAMPLE, colours_in, plain

LONGEST_SENTENCE = 600
MOST_JOINTS = 6
MOST_PAUSES_IN_A_PHRASE = 20
ACTIONS = ("clue", "play", "discard")
# These mean what the rules mean only straight after one of those.
FOLLOWS = {
    "refund": {"discard"},
    "draw": {"play", "discard", "refund", "fit", "miss", "misplay", "lost"},
    "miss": {"fit"},
    "lost": {"miss", "misplay", "lost"},
}
# Beside an action, these would be its price or its reward, as in "give a clue (2 tokens)".
APART_FROM_ACTIONS = {"setting up", "hands", "talk", "endings"}
# With another number than one, these rules are refused. Any other becomes a house rule.
ONLY_ONE = re.compile(
    r"(spend|clue cost) \d+ token|(lose|cost) \d+ life|\d (more|last|final) turn|play \d+ card"
    r"|discarding , draw \d|and take \d+ token back|\d to \d"
)

Fact = tuple[str, Any]


class Meaning(NamedTuple):
    facts: list[Fact]
    last_step: str | None = None  # Of a turn, if it tells of any.


def meaning(text: str, after: str | None = None) -> Meaning | None:
    """None if it is not understood. `after` is the last step of a turn that was told before it."""
    if len(text) > LONGEST_SENTENCE:
        return None
    words = plain(text)
    parsed = _parsed(f"{words} ")
    if parsed is None or (words == EXAMPLE and after != "clue"):
        return None
    facts = list(parsed)
    if any(name == "one" and value != 1 for name, value in facts) and not ONLY_ONE.search(words):
        return None
    if {("talking", True), ("talking", False)} <= set(facts):  # Some talk, which no switch holds.
        return None
    steps = [value for name, value in facts if name == "does"]
    turn = _turn(steps, words, after)
    names = {name for name, _ in facts}
    topics = {value for name, value in facts if name == "topic"}
    is_whole_turn = ("actions", "clue-then-play") in (turn or [])
    if turn is None or (steps and topics & APART_FROM_ACTIONS and not is_whole_turn):
        return None
    colours = colours_in(words)
    facts += [("colour", colour) for colour in colours]
    if colours and (names & {"colours", "palette"} or ("top" in names and len(colours) > 1)):
        facts.append(("colours", len(colours)))
    facts = [fact for fact in facts if fact[0] not in ("does", "palette", "topic")]
    return Meaning([*facts, *turn], steps[-1] if steps else None)


def _turn(steps: list[str], words: str, after: str | None) -> list[Fact] | None:
    """What the order of the steps says about a turn. None if no turn goes like that."""
    for before, step in zip([after, *steps], steps, strict=False):
        if step in FOLLOWS and before not in FOLLOWS[step]:
            return None
    told = [step for step, _ in groupby(it for it in steps if it in ACTIONS)]
    if "pay" in steps and "clue" not in told and (told or after in ("play", "discard")):
        return None
    said = set(words.split())
    if re.match(r"(?:and )?(?:then|next|after that|afterwards)\b", words) and told and after:
        told, said = [after, *told], said | {"then"}
    if len(told) < 2:
        compelled = told and re.search(r"^#1|(?:must|always|#1) (?:give|play|discard)", words)
        if compelled and told == ["discard"]:
            return None
        return [("if", "clue-first")] if compelled else []
    if told == ["clue", "play"] and not re.search(r"\bor (?:you )?play|may (?:give|play)", words):
        in_turn = "then" in said or ("and" in said and said & {"give", "tell"})
        return [("actions", "clue-then-play")] if in_turn else None
    if "or" not in said or re.search(r"(?:and|then) (?:play|discard|give)", words):
        return None
    if set(told) == {"play", "discard"}:
        return [("if", "no-clues")]
    return [("actions", "choose-one")] if set(told) == set(ACTIONS) else None


@lru_cache(maxsize=512)  # Most sheets share most of their sentences.
def _parsed(words: str) -> tuple[Fact, ...] | None:
    """The facts of phrases that cover all of the words. Longer phrases are tried first."""
    ends = [it.end() for it in re.finditer(" ", words) if BOUNDARY.match(words, it.end())]
    ends.append(len(words))

    @cache
    def onwards(start: int) -> tuple[Fact, ...] | None:
        found = [
            (match, implied | {"topic": topic})
            for place, topics in _phrase_starts(words, start)
            for topic in topics
            for pattern, implied in PATTERNS[topic]
            for match in _matches(pattern, words, place, ends)
        ]
        for match, implied in sorted(found, key=lambda it: -it[0].end()):
            rest = () if match.end() == len(words) else onwards(match.end())
            if rest is not None:
                return (*_stated(match, implied), *rest)
        return None

    return onwards(0)


def _matches(
    pattern: re.Pattern[str], words: str, start: int, ends: list[int]
) -> Iterator[re.Match[str]]:
    """One for each place where the phrase could end."""
    if pattern.match(words, start):
        nearest = [end for end in ends if end > start][:MOST_PAUSES_IN_A_PHRASE]
        yield from filter(None, (pattern.fullmatch(words, start, end) for end in nearest))


def _phrase_starts(words: str, start: int) -> Iterator[tuple[int, list[str]]]:
    """A phrase may begin here or after the next few joints, if its topic suits them."""
    topics = list(TOPICS)
    for _ in range(MOST_JOINTS):
        yield start, topics
        for pattern, suited in JOINT_PATTERNS:
            if joint := pattern.match(words, start):
                start, topics = joint.end(), [it for it in topics if it in suited]
                break
        else:
            return


def _stated(match: re.Match[str], implied: dict[str, Any]) -> Iterator[Fact]:
    numbers = [
        (name.rstrip("0123456789"), int(digits))
        for name, digits in match.groupdict().items()
        if digits
    ]
    given = dict(numbers)
    yield from implied.items()
    if "of" in given:
        yield from [(f"copies of {given['of']}", given["count"]), ("named", given["of"])]
    elif "single" in given:
        yield from [(f"copies of {given['single']}", 1), ("named", given["single"])]
    elif "spare" in given:
        yield from [(f"spare {given['spare']}", True), ("named", given["spare"])]
    else:
        yield from numbers
