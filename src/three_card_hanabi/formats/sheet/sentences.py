"""A sheet's sentences: where each stands, and what it was understood to say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from three_card_hanabi.engine.settings import SETTINGS
from three_card_hanabi.formats.sheet import outline
from three_card_hanabi.formats.sheet.cues import (
    is_label,
    is_plain_label,
    limits_its_step,
    looks_like_a_rule,
)
from three_card_hanabi.formats.sheet.grammar import Fact, Meaning, meaning
from three_card_hanabi.formats.sheet.outline import Passage
from three_card_hanabi.formats.sheet.wording import plain
from three_card_hanabi.text import Message, quoted

LONGEST_QUOTE = 500
SENTENCE_END = re.compile(
    r"""(?:(?<=[.!?])|(?<=[.!?]['"’”)]))(?<!e\.g\.)(?<!i\.e\.)(?<!\bvs\.)\s+(?!['"’”)]\s)"""
    # "But only once." is part of the sentence before it.
    r"(?!\s*(?:except|unless|(?:but )?(?:only|not) (?:in|on|if|when|once|during|for|after))\b)",
    re.IGNORECASE,
)
# A semicolon or a new line may part two rules, unless the second qualifies the first.
QUALIFIER = "but|except|unless|only|however|though|if|when|until|otherwise|or|not"
WEAK_END = re.compile(rf"(?:(?<=;)\s|\n(?=[A-Z][a-z]))(?!\s*(?i:{QUALIFIER})\b)")
ABOUT_THE_GAME = re.compile(
    r"credits?|thanks|about\b.*|story|theme|background|intro\w*|overview|.*\bnotes|sources?|why .*"
    r"|design.*|reflections?|playtest.*"
)


class Place(Enum):
    OPENING = auto()
    SUMMARY = auto()  # The line "This version", which is easily forgotten when the steps change.
    REMARKS = auto()
    NEEDS = auto()
    STEPS = auto()
    HOUSE_RULES = auto()  # Under our own heading for them, where nothing is read as a setting.


@dataclass(frozen=True, eq=False)
class Sentence:
    line: int
    text: str
    place: Place
    facts: tuple[Fact, ...] | None  # None if it was not understood.

    @cached_property
    def words(self) -> str:
        return plain(self.text)

    @property
    def quote(self) -> Message:
        return Message("sheet.line", number=self.line, text=quoted(self.text, LONGEST_QUOTE))

    @property
    def is_step(self) -> bool:
        return self.place in (Place.STEPS, Place.NEEDS)

    def not_understood(self) -> "Sentence":
        return replace(self, facts=None)


def sentences_of(passages: list[Passage]) -> Iterator[Sentence]:
    reader = _Reader()
    for passage in passages:
        place = _place(passage)
        if place is Place.HOUSE_RULES:
            yield Sentence(passage.line, passage.text, place, None)
        elif place:
            yield from reader.read(passage, place)


def _place(passage: Passage) -> Place | None:
    heading, label = passage.heading, passage.text.lower().partition(":")[0]
    if heading == outline.HOUSE_RULES:
        return None if passage.is_heading else Place.HOUSE_RULES
    if heading == outline.STATE and passage.kind == "paragraph":  # Typed at the end of the file.
        return None if passage.text.startswith(("{", "boardgameBuilder")) else Place.OPENING
    if heading in outline.NOT_RULES or not re.search(r"\w", passage.text):
        return None
    if passage.is_heading and passage.kind < "h3" and heading in ("", *outline.SECTIONS):
        return None
    if not heading:
        if label in ("from", "made by"):
            return None
        return Place.SUMMARY if label == "this version" else Place.OPENING
    if heading == outline.LESSON:
        return Place.REMARKS
    if ABOUT_THE_GAME.fullmatch(heading):
        return Place.OPENING
    return Place.NEEDS if heading == outline.NEEDS else Place.STEPS


class _Reader:
    """Reads in order, since "Then play a card" depends on what came before."""

    def __init__(self) -> None:
        self._last_step: str | None = None
        self._limit = ""  # A heading, or a line such as "In the last round:", that is in force.
        self._heading, self._under_heading = "", False

    def read(self, passage: Passage, place: Place) -> list[Sentence]:
        title, body = _title_and_body(passage)
        if self._last_step not in ("clue", "fit"):  # Only these lead on to another step.
            self._last_step = None
        if self._takes_up_a_limit(passage):
            return [Sentence(passage.line, passage.text, place, ())]
        read = [(title, self._title(title, passage))] if title else []
        texts = list(filter(str.strip, SENTENCE_END.split(body)))
        for number, text in enumerate(texts):
            may_be_title = not title and number == 0 and len(texts) > 1
            read += self._parts(text, may_be_title=may_be_title)
        if limits_its_step(title) and any(_changes_a_rule(facts) for _, facts in read):
            read = [(passage.text, None)]
        elif self._limit:
            read = [
                (f"{self._limit} {text}", None) if _changes_a_rule(facts) else (text, facts)
                for text, facts in read
            ]
        if title and len(read) > 1 and read[0][1] is None and read[1][1] is None:
            read[:2] = [(f"{read[0][0]} {read[1][0]}", None)]  # A house rule, with its own title.
        return [Sentence(passage.line, " ".join(it.split()), place, facts) for it, facts in read]

    def _takes_up_a_limit(self, passage: Passage) -> bool:
        """One from a heading lasts until the next. One from a line lasts to the next bold title."""
        introduces = passage.is_heading or passage.text.endswith(":")
        limits = introduces and limits_its_step(passage.text) and not meaning(passage.text)
        if passage.is_heading or passage.heading != self._heading:
            self._limit, self._heading, self._under_heading = "", passage.heading, limits
        elif passage.lead and not self._under_heading:
            self._limit = ""
        if limits:
            self._limit = passage.text.rstrip(":") + ":"
        return limits and not looks_like_a_rule(plain(passage.text))

    def _title(self, title: str, passage: Passage) -> tuple[Fact, ...] | None:
        facts = self._taken(meaning(title, self._last_step))
        only_heads = passage.is_heading and not looks_like_a_rule(plain(title))
        return () if facts is None and (only_heads or is_label(title)) else facts

    def _parts(self, text: str, *, may_be_title: bool) -> list[tuple[str, tuple[Fact, ...] | None]]:
        whole = self._meaning(text)
        if whole is None and may_be_title and is_plain_label(text):
            whole = Meaning([])
        if whole is None and len(parts := WEAK_END.split(text)) > 1:
            read = [(part, self._taken(self._meaning(part))) for part in parts if part.strip()]
            if any(facts is not None for _, facts in read):
                return read
        return [(text, self._taken(whole))]

    def _meaning(self, text: str) -> Meaning | None:
        """With or without a label before it, as in "Our twist: …"."""
        if whole := meaning(text, self._last_step):
            return whole
        label, *rest = re.split(r":|\s[-–—]\s|—", text, maxsplit=1)
        if rest and is_label(label) and not limits_its_step(label):
            return meaning(rest[0], self._last_step) if rest[0].strip() else Meaning([])
        return None

    def _taken(self, understood: Meaning | None) -> tuple[Fact, ...] | None:
        if understood is None:
            self._last_step = None
            return None
        self._last_step = understood.last_step or self._last_step
        return tuple(understood.facts)


def _title_and_body(passage: Passage) -> tuple[str, str]:
    """Bold words are a title only if they stand apart from what follows."""
    lead, rest = passage.lead.strip(), passage.rest.strip()
    if passage.is_heading:
        return passage.text, ""
    if lead and rest.startswith("."):
        return f"{lead}.", rest[1:]
    stands_apart = lead.endswith((".", "!", "?")) or re.match("[A-Z][a-z]|$", rest)
    if lead and stands_apart and not lead.endswith(":") and not SENTENCE_END.search(lead):
        return lead, rest
    return "", passage.lead + passage.rest


def _changes_a_rule(facts: tuple[Fact, ...] | None) -> bool:
    usual = {key: it.default for key, it in SETTINGS.items()} | {"talking": False, "names": None}
    del usual["ending"], usual["lives"], usual["zero_on_last_life"]  # These belong to the end.
    return any(value != usual.get(name, value) for name, value in facts or ())
