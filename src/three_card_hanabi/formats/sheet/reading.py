"""From a sheet's text to its rules. Whatever is stated twice must agree, and nothing is guessed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from three_card_hanabi.engine import BadRules, Rules
from three_card_hanabi.engine.rules import COPIES, NUMBERS, RANGES, SWITCHES
from three_card_hanabi.engine.story import tell_setting
from three_card_hanabi.formats.sheet.outline import Passage, passages
from three_card_hanabi.formats.sheet.phrases import COLOUR, Meaning, meaning, plain
from three_card_hanabi.play.setup import BadSheet, Setup
from three_card_hanabi.words import sheet as words
from three_card_hanabi.words.grammar import either, listed, quoted
from three_card_hanabi.words.settings import CHOICES

LONGEST = 20_000  # Characters.
LONGEST_QUOTE = 500
QUESTIONS = "after playing talk about"
NOT_RULES = {
    "", "what it shows a designer", QUESTIONS, "where the rules are written down", "its blocks",
    "saved state",
}  # fmt: skip
MARKS = ("hidden", "clue", "rows", "discard")
NEEDED = ("players", "colours", "top", "hand_size", "clue_tokens", "lives", "ending")
LIMITS = RANGES | {"top": NUMBERS}


class Reading(NamedTuple):
    sheet: Setup
    notes: list[str]  # What was not understood, or is played a little differently.


@dataclass
class Facts:
    """Each fact, and the first passage that stated it."""

    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Passage] = field(default_factory=dict)

    def state(self, name: str, value: Any, passage: Passage) -> None:
        if self.values.setdefault(name, value) != value:
            raise _fault(_contradiction(name, self.values[name], value), self.places[name], passage)
        self.places.setdefault(name, passage)


def _contradiction(name: str, one: Any, other: Any) -> str:
    if name in CHOICES:
        return words.SAYS_BOTH.format(one=CHOICES[name][one], other=CHOICES[name][other])
    return words.CONTRADICTS.format(what=words.FACTS[name], one=one, other=other)


def read_sheet(text: str) -> Reading:
    if len(text) > LONGEST:
        raise BadSheet(words.TOO_LONG.format(most=LONGEST))
    whole = list(passages(text))
    body = [it for it in whole if not it.kind.startswith("h")]
    if not any(it.heading == "how to play" for it in body):
        raise BadSheet(words.NO_STEPS)
    steps = [it for it in body if it.heading not in NOT_RULES or _is_header(it, "players")]
    said = [(step, *_read(step)) for step in steps]
    stated = [(name, value, step.only(it)) for step, facts, _ in said for name, value, it in facts]
    if missing := [it for it in MARKS if it not in {name for name, _, _ in stated}]:
        raise BadSheet(words.ANOTHER_GAME.format(missing=either(map(words.MARKS.get, missing))))

    facts = Facts()
    for name, value, step in stated:
        if name == "one" and value != 1:
            raise _fault(words.ONLY_ONE.format(number=value), step)
        if name != "named":
            facts.state(name, value, step)
    rules = _rules(facts)
    for name, value, step in stated:
        if name == "named" and value not in rules.numbers:
            raise _fault(words.NO_SUCH_NUMBER.format(number=value), facts.places["top"], step)

    title = next((it.text for it in whole if it.kind == "h1"), None)
    talk = [it for it in body if it.heading == QUESTIONS]
    questions = [it.text for it in talk if it.kind == "item"] or [it.text for it in talk]
    notes = [
        words.NOT_UNDERSTOOD.format(line=_line(step.only(" ".join(unknown))))
        for step, _, unknown in said
        if unknown
    ]
    notes += [*_colour_notes(steps, rules), *_summary_notes(body, facts)]
    notes += [] if questions else [words.NO_QUESTIONS]
    return Reading(Setup(rules, title, questions), notes)


def _is_header(passage: Passage, label: str) -> bool:
    return not passage.heading and passage.text.lower().startswith(f"{label}:")


def _read(step: Passage) -> Meaning:
    """A step's bold title is only a label, unless it holds a number or is all that there is."""
    title, rest = plain(step.lead), plain(step.rest)
    label = rest and step.lead[-1:] in ".:!" and not re.search(r"\d(?! actions)", title)
    facts, unknown = meaning(step.rest if label else step.text)
    names = {name for name, _, _ in facts}
    if (colours := _colours(rest)) and ("colours" in names or ("top" in names and "write" in rest)):
        facts.append(("colours", len(colours), step.rest))
    return Meaning(facts, unknown)


def _colours(text: str) -> dict[str, None]:
    return dict.fromkeys(re.findall(rf"\b(?:{COLOUR})\b", text))


def _rules(facts: Facts) -> Rules:
    known = facts.values
    if missing := [words.FACTS[name] for name in NEEDED if name not in known]:
        raise BadSheet(words.MISSING.format(missing=either(missing)))
    for name, allowed in LIMITS.items():
        if known[name] not in allowed:
            raise _out_of_range(name, allowed, facts)

    each = known.get("each", 1)
    copies = [known.get(f"copies of {n}", each) for n in range(1, known["top"] + 1)]
    for name, size in {"per_colour": sum(copies), "cards": sum(copies) * known["colours"]}.items():
        if known.get(name, size) != size:
            about = {"what": words.FACTS[name], "stated": known[name], "made": size}
            places = (facts.places[it] for it in (name, "colours", "top"))
            raise _fault(words.DOES_NOT_ADD_UP.format(**about), *places)
    if wrong := next((n for n, count in enumerate(copies, 1) if count not in COPIES), None):
        name = f"copies of {wrong}" if f"copies of {wrong}" in known else "each"
        raise _out_of_range(name, COPIES, facts)
    settings = {name: known[name] for name in (*RANGES, *SWITCHES, "ending") if name in known}
    try:
        return Rules(**settings, copies=tuple(copies))
    except BadRules as error:
        raise _fault(str(error), facts.places["top"], facts.places["hand_size"]) from None


def _out_of_range(name: str, allowed: range, facts: Facts) -> BadSheet:
    limits = {"what": words.FACTS[name], "low": allowed[0], "high": allowed[-1]}
    return _fault(words.OUT_OF_RANGE.format(**limits, value=facts.values[name]), facts.places[name])


def _colour_notes(steps: list[Passage], rules: Rules) -> Iterator[str]:
    named: dict[str, None] = {}
    for step in steps:
        named |= _colours(plain(step.rest))
        if len(named) > rules.colours:
            colours = tell_setting("colours", rules.colours)
            raise _fault(words.EXTRA_COLOUR.format(colours=colours, named=listed(named)), step)
    if named.keys() - rules.palette:
        yield words.OTHER_COLOURS.format(ours=listed(rules.palette), theirs=listed(named))


def _summary_notes(body: list[Passage], facts: Facts) -> Iterator[str]:
    """That line sets no rule, and is easily forgotten when the steps are edited."""
    for summary in (it for it in body if _is_header(it, "this version")):
        stated = meaning(summary.text).facts
        if any(facts.values.get(name, value) != value for name, value, _ in stated):
            yield words.STALE_SUMMARY.format(line=_line(summary))


def _line(passage: Passage) -> str:
    return words.LINE.format(number=passage.line, text=quoted(passage.text, LONGEST_QUOTE))


def _fault(reason: str, *places: Passage) -> BadSheet:
    return BadSheet(" ".join([reason, *map(_line, sorted(set(places)))]))
