"""From a sheet's text to its variant, with an account of what became of every sentence."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.settings import RANGES, SETTINGS
from three_card_hanabi.engine.story import tell_setting
from three_card_hanabi.formats.sheet import BadSheet, cues, notes, outline
from three_card_hanabi.formats.sheet.outline import Passage
from three_card_hanabi.formats.sheet.sentences import Place, Sentence, sentences_of
from three_card_hanabi.formats.sheet.settling import Settled, SheetFault
from three_card_hanabi.formats.sheet.shapes import SheetSentence, Use
from three_card_hanabi.play.variants.variant import (
    LONGEST_LINE,
    MOST_HOUSE_RULES,
    MOST_QUESTIONS,
    BadVariant,
    Variant,
)
from three_card_hanabi.text import Message, Text, capitalised, either, sentences

LONGEST = 20_000  # Characters.
MOST_FAULTS_TOLD = 3
MOST_LINES_QUOTED = 5
FEWEST_SUBJECTS = 3
SAVED_DESIGN = {"our game", "how our game plays", "what we want our game to feel like"}
# "There are no discards" restates a rule in some games, and is a house rule in the others.
PROVISOS: dict[str, Callable[[Rules], bool]] = {
    "clue-first": lambda rules: rules.clue_then_play,
    "no-discards": lambda rules: rules.clue_then_play,
    "no-clues": lambda rules: not rules.has_clues,
}


class Reading(NamedTuple):
    variant: Variant
    notes: list[Text]  # What was not understood, or is played a little differently.


class Draft(NamedTuple):
    """The best that could be read, even of a sheet that is refused."""

    variant: Variant
    notes: list[Text]
    refusal: Text | None
    sentences: list[SheetSentence]

    def accepted(self) -> Reading:
        if self.refusal:
            raise BadSheet(self.refusal)
        return Reading(self.variant, self.notes)


def read_sheet(text: str) -> Reading:
    return draft_sheet(text).accepted()


def draft_sheet(text: str) -> Draft:
    """Raises `BadSheet` only for a text that is no sheet at all."""
    passages = _passages(text)
    every, stale, settled = _settled(list(sentences_of(passages)))
    faults = _another_game(every) or settled.faults
    at_fault = {sentence for fault in faults for sentence in fault.sentences}

    house_rules, said = list[str](), list[Text]()
    accounts = []
    for sentence in every:
        if sentence in at_fault:
            accounts.append(_account(sentence, "fault"))
        elif sentence in stale:
            accounts.append(_account(sentence, "unused"))
            said.append(Message("sheet.stale-summary", line=sentence.quote))
        elif sentence.facts is None:
            use, note = _not_understood(sentence, house_rules, settled)
            house_rules += [sentence.text] if use == "house-rule" else []
            accounts.append(_account(sentence, use))
            said += [note] if note else []
        else:
            accounts.append(_understood(sentence, settled))
    said += [*notes.about_the_whole(settled), *(capitalised(_told(it)) for it in settled.doubts)]

    title, questions = _title_and_questions(passages)
    said += [] if questions else [Message("sheet.no-questions")]
    try:
        Variant(title=title, own_questions=questions)
    except BadVariant as error:
        faults = [*faults, SheetFault(error.message, [])]
        title = title and title[:LONGEST_LINE]
        questions = tuple(it[:LONGEST_LINE] for it in questions[:MOST_QUESTIONS])
    talking = settled.values.get("talking", False)
    variant = Variant(settled.rules, title, questions, tuple(house_rules), talking)
    return Draft(variant, said, _refusal(faults), accounts)


def _passages(text: str) -> list[Passage]:
    if len(text) > LONGEST:
        raise BadSheet(Message("sheet.too-long", most=LONGEST))
    passages = list(outline.passages(text))
    if not any(it.heading == outline.STEPS and not it.is_heading for it in passages):
        is_design = SAVED_DESIGN & {it.heading for it in passages} and "boardgameBuilder" in text
        raise BadSheet(Message("sheet.saved-design" if is_design else "sheet.no-steps"))
    return passages


def _title_and_questions(passages: list[Passage]) -> tuple[str | None, tuple[str, ...]]:
    title = next((it.text for it in passages if it.kind == "h1" and not it.heading), None)
    talk = [it for it in passages if it.heading == outline.QUESTIONS and not it.is_heading]
    items = [it for it in talk if it.kind == "item"]
    return title, tuple(it.text for it in items or talk)


def _settled(every: list[Sentence]) -> tuple[list[Sentence], set[Sentence], Settled]:
    """Some sentences can be judged only once the rest are known: summaries, and provisos."""
    first = Settled([it for it in every if it.place is not Place.SUMMARY])
    stale = {
        sentence
        for sentence in every
        for name, value in sentence.facts or ()
        if sentence.place is Place.SUMMARY
        and name in (*RANGES, "top")
        and value not in (first.stated.get(name) or [value])
    }
    rules = Settled([it for it in every if it not in stale]).rules
    every = [it if it in stale or _holds(it, rules) else it.not_understood() for it in every]
    return every, stale, Settled([it for it in every if it not in stale])


def _holds(sentence: Sentence, rules: Rules) -> bool:
    return all(PROVISOS[value](rules) for name, value in sentence.facts or () if name == "if")


def _another_game(every: list[Sentence]) -> list[SheetFault]:
    words = " , ".join(it.words for it in every if it.is_step)
    unsaid = [name for name, about in cues.SUBJECTS.items() if not cues.has(about, words)]
    if len(cues.SUBJECTS) - len(unsaid) >= FEWEST_SUBJECTS:
        return []
    subjects = either(Message(f"sheet.subject.{name}") for name in unsaid)
    return [SheetFault(Message("sheet.another-game", subjects=subjects), [])]


def _not_understood(
    sentence: Sentence, house_rules: list[str], settled: Settled
) -> tuple[Use, Text | None]:
    """Among the steps it is a house rule. Elsewhere it is prose, unless it looks like a rule."""
    near_miss, line = notes.near_miss(sentence, settled), sentence.quote
    looks_like_one = sentence.place is not Place.REMARKS and cues.looks_like_a_rule(sentence.words)
    if not (
        sentence.place in (Place.STEPS, Place.HOUSE_RULES)
        or cues.is_announced(sentence.words)
        or (sentence.place is Place.NEEDS and looks_like_one)
    ):
        note = Message("sheet.not-understood", line=line) if looks_like_one else None
        return "unused", near_miss or note
    if len(sentence.text) > LONGEST_LINE:
        return "unused", Message("sheet.long-house-rule", most=LONGEST_LINE, line=line)
    if len(house_rules) == MOST_HOUSE_RULES:
        note = Message("sheet.extra-house-rule", most=MOST_HOUSE_RULES, line=line)
        return "unused", near_miss or note
    return "house-rule", near_miss


def _understood(sentence: Sentence, settled: Settled) -> SheetSentence:
    rules, says = settled.rules, dict[str, Text]()
    overruled_by = list[Sentence]()
    for key, name in _settings_named(sentence):
        if key in rules.without_effect:
            overruled_by += settled.saying("actions")
        elif name not in settled.values:  # Another sentence has made it a fault.
            continue
        elif sentence not in settled.stated[name][settled.values[name]]:
            overruled_by += settled.saying(name)
        elif key == "talking":
            says[key] = Message("sheet.talking" if settled.values[key] else "sheet.no-talking")
        elif key == "copies" or getattr(rules, key) == settled.values[name]:
            says[key] = tell_setting(key, getattr(rules, key))
    if rules.clue_then_play and ("discard", True) in (sentence.facts or ()):
        overruled_by += settled.saying("actions")
    lines = sorted({it.line for it in overruled_by})
    account = _account(sentence, "sets" if says else "unused" if lines else "restates")
    account["settings"] = list(says)
    account["says"] = [*says.values(), *(Message("sheet.gives-way", number=it) for it in lines)]
    return account


def _settings_named(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each setting that it bears on, with the name of the fact that does."""
    for name, _ in sentence.facts or ():
        if name in SETTINGS or name == "talking":
            yield name, name
        elif name == "names":
            yield "clue_about", "clue_about"
        elif name in ("top", "each") or name.startswith(("copies of", "spare")):
            yield "copies", name


def _account(sentence: Sentence, use: Use) -> SheetSentence:
    return {"line": sentence.line, "text": sentence.text, "use": use, "settings": [], "says": []}


def _refusal(faults: list[SheetFault]) -> Text | None:
    if not faults:
        return None
    first, *more = map(_told, faults[:MOST_FAULTS_TOLD])
    return sentences(first, *map(capitalised, more))


def _told(fault: SheetFault) -> Text:
    blamed = sorted(dict.fromkeys(fault.sentences), key=lambda it: it.line)[:MOST_LINES_QUOTED]
    return sentences(fault.reason, *(it.quote for it in blamed))
