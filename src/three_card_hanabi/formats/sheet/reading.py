"""From a sheet's text to its rules. Whatever is stated twice must agree, and nothing is guessed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from three_card_hanabi.engine import BadRules, Rules
from three_card_hanabi.engine.settings import COPIES, RANGES, SETTINGS
from three_card_hanabi.engine.story import colour_name, tell_setting
from three_card_hanabi.formats.sheet import BadSheet
from three_card_hanabi.formats.sheet.outline import Passage, passages
from three_card_hanabi.formats.sheet.phrases import COLOUR, Meaning, meaning, plain
from three_card_hanabi.formats.sheet.shapes import SheetSentence
from three_card_hanabi.play.setup import BadSetup, Setup
from three_card_hanabi.text import Message, Text, either, listed, quoted, sentences

LONGEST = 20_000  # Characters.
LONGEST_QUOTE = 500
QUESTIONS = "after playing talk about"
NOT_RULES = {
    "", "what it shows a designer", QUESTIONS, "where the rules are written down", "its blocks",
    "saved state",
}  # fmt: skip
MARKS = ("hidden", "clue", "rows", "discard")
NEEDED = ("players", "colours", "top", "hand_size", "clue_tokens", "lives", "ending")
LIMITS = RANGES | {"top": COPIES.numbers}


class Reading(NamedTuple):
    setup: Setup
    notes: list[Text]  # What was not understood, or is played a little differently.


@dataclass
class Facts:
    """Each fact, and the first passage that stated it."""

    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Passage] = field(default_factory=dict)

    def state(self, name: str, value: Any, passage: Passage) -> None:
        if self.values.setdefault(name, value) != value:
            raise _fault(_contradiction(name, self.values[name], value), self.places[name], passage)
        self.places.setdefault(name, passage)


def _contradiction(name: str, one: Any, other: Any) -> Message:
    if name in SETTINGS and name not in RANGES:
        one, other = tell_setting(name, one), tell_setting(name, other)
        return Message("sheet.says-both", one=one, other=other)
    return Message("sheet.contradicts", what=_fact_name(name), one=one, other=other)


def _fact_name(name: str) -> Message:
    if name.startswith("copies of "):
        return Message("sheet.fact.copies-of", number=name.removeprefix("copies of "))
    return Message(f"sheet.fact.{name}")


def read_sheet(text: str) -> Reading:
    if len(text) > LONGEST:
        raise BadSheet(Message("sheet.too-long", most=LONGEST))
    whole = list(passages(text))
    body = [it for it in whole if not it.kind.startswith("h")]
    if not any(it.heading == "how to play" for it in body):
        raise BadSheet(Message("sheet.no-steps"))
    steps = [it for it in body if it.heading not in NOT_RULES or _is_header(it, "players")]
    said = [(step, *_read(step)) for step in steps]
    stated = [(name, value, step.only(it)) for step, facts, _ in said for name, value, it in facts]
    if missing := [it for it in MARKS if it not in {name for name, _, _ in stated}]:
        unsaid = (Message(f"sheet.unsaid.{mark}") for mark in missing)
        raise BadSheet(sentences(Message("sheet.another-game"), *unsaid))

    facts = Facts()
    for name, value, step in stated:
        if name == "one" and value != 1:
            raise _fault(Message("sheet.only-one", number=value), step)
        if name != "named":
            facts.state(name, value, step)
    rules = _rules(facts)
    for name, value, step in stated:
        if name == "named" and value not in rules.numbers:
            raise _fault(Message("sheet.no-such-number", number=value), facts.places["top"], step)

    title = next((it.text for it in whole if it.kind == "h1"), None)
    talk = [it for it in body if it.heading == QUESTIONS]
    questions = [it.text for it in talk if it.kind == "item"] or [it.text for it in talk]
    notes: list[Text] = [
        Message("sheet.not-understood", line=_line(step.only(" ".join(unknown))))
        for step, _, unknown in said
        if unknown
    ]
    notes += [*_colour_notes(steps, rules), *_summary_notes(body, facts)]
    notes += [] if questions else [Message("sheet.no-questions")]
    try:
        return Reading(Setup(rules, title, tuple(questions)), notes)
    except BadSetup as error:
        raise BadSheet(error.message) from None


class Draft(NamedTuple):
    setup: Setup
    notes: list[Text]
    refusal: Text | None
    sentences: list[SheetSentence]


def draft_sheet(text: str) -> Draft:
    """A reading that gives its refusal in place of raising it."""
    if len(text) > LONGEST:
        raise BadSheet(Message("sheet.too-long", most=LONGEST))
    steps = [it for it in passages(text) if it.heading not in NOT_RULES and it.kind[0] != "h"]
    accounts = [
        _account(step.line, it) for step in steps for it in re.split(r"(?<=[.;!])\s+", step.rest)
    ]
    try:
        return Draft(*read_sheet(text), None, accounts)
    except BadSheet as error:
        return Draft(Setup(), [], error.message, accounts)


def _account(line: int, sentence: str) -> SheetSentence:
    facts, unknown = meaning(sentence)
    given = {name: value for name, value, _ in facts if name in SETTINGS}
    return {
        "line": line,
        "text": sentence,
        "use": "sets" if given else "unused" if unknown else "restates",
        "settings": list(given),
        "says": [tell_setting(key, value) for key, value in given.items()],
    }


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
    if missing := [_fact_name(name) for name in NEEDED if name not in known]:
        raise BadSheet(Message("sheet.missing", missing=either(missing)))
    for name, allowed in LIMITS.items():
        if known[name] not in allowed:
            raise _out_of_range(name, allowed, facts)

    each = known.get("each", 1)
    copies = [known.get(f"copies of {n}", each) for n in range(1, known["top"] + 1)]
    for name, size in {"per_colour": sum(copies), "cards": sum(copies) * known["colours"]}.items():
        if known.get(name, size) != size:
            about = {"what": _fact_name(name), "stated": known[name], "made": size}
            places = (facts.places[it] for it in (name, "colours", "top"))
            raise _fault(Message("sheet.does-not-add-up", **about), *places)
    if wrong := next((n for n, it in enumerate(copies, 1) if it not in COPIES.allowed), None):
        name = f"copies of {wrong}" if f"copies of {wrong}" in known else "each"
        raise _out_of_range(name, COPIES.allowed, facts)
    settings = {name: known[name] for name in SETTINGS if name in known}
    try:
        return Rules(**settings, copies=tuple(copies))
    except BadRules as error:
        raise _fault(error.message, facts.places["top"], facts.places["hand_size"]) from None


def _out_of_range(name: str, allowed: range, facts: Facts) -> BadSheet:
    limits = {"what": _fact_name(name), "low": allowed[0], "high": allowed[-1]}
    return _fault(
        Message("sheet.out-of-range", **limits, value=facts.values[name]), facts.places[name]
    )


def _colour_notes(steps: list[Passage], rules: Rules) -> Iterator[Message]:
    named: dict[str, None] = {}
    for step in steps:
        named |= _colours(plain(step.rest))
        if len(named) > rules.colours:
            fault = Message("sheet.extra-colour", count=rules.colours, named=listed(named))
            raise _fault(fault, step)
    if named.keys() - rules.palette:
        yield Message(
            "sheet.other-colours",
            ours=listed(map(colour_name, rules.palette)),
            theirs=listed(named),
        )


def _summary_notes(body: list[Passage], facts: Facts) -> Iterator[Message]:
    """That line sets no rule, and is easily forgotten when the steps are edited."""
    for summary in (it for it in body if _is_header(it, "this version")):
        stated = meaning(summary.text).facts
        if any(facts.values.get(name, value) != value for name, value, _ in stated):
            yield Message("sheet.stale-summary", line=_line(summary))


def _line(passage: Passage) -> Message:
    return Message("sheet.line", number=passage.line, text=quoted(passage.text, LONGEST_QUOTE))


def _fault(reason: Text, *places: Passage) -> BadSheet:
    return BadSheet(sentences(reason, *map(_line, sorted(set(places)))))
