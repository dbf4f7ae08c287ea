"""From the sentences' facts to one set of rules. Whatever is stated twice must agree."""

from collections import defaultdict
from typing import Any, NamedTuple

from three_card_hanabi.engine import BadRules, Rules
from three_card_hanabi.engine.settings import ABOUT_TALKING, COPIES, RANGES, SETTINGS
from three_card_hanabi.engine.story import tell_setting
from three_card_hanabi.formats.sheet import cues
from three_card_hanabi.formats.sheet.sentences import Sentence
from three_card_hanabi.text import Message, Text, either, listed

# The wording of the usual game, which gives way to a sentence that narrows or changes it.
GENERAL = {key: SETTINGS[key].default for key in ABOUT_TALKING} | {"talking": False}
LIMITS = RANGES | {"top": COPIES.numbers, "each": COPIES.allowed}
MANY_VALUED = ("one", "named", "colour", "names", "if")


class SheetFault(NamedTuple):
    """A reason to refuse the sheet, and the sentences to blame."""

    reason: Text
    sentences: list[Sentence]


class Settled:
    """The best rules that the sentences give. A value that is at fault is left as it usually is."""

    def __init__(self, sentences: list[Sentence]) -> None:
        self._unread = [it for it in sentences if it.facts is None and it.is_step]
        self.stated: dict[str, dict[Any, list[Sentence]]] = defaultdict(dict)
        for sentence in sentences:
            for name, value in sentence.facts or ():
                self.stated[name].setdefault(value, []).append(sentence)
        self.values: dict[str, Any] = {}
        self.faults: list[SheetFault] = []
        self.doubts: list[SheetFault] = []  # Faults that a sentence not understood may account for.
        self._name_what_clues_name()
        for name in [it for it in self.stated if it not in MANY_VALUED]:
            self._settle(name)
        for number, saying in self.stated["one"].items():
            if number != 1:
                self.faults.append(SheetFault(Message("sheet.only-one", number=number), saying))
        self.rules = self._rules()
        self._check_nothing_is_missing()

    def saying(self, *names: str) -> list[Sentence]:
        """For each fact, the first sentence that gave its value."""
        return [self.stated[name][self.values[name]][0] for name in names if name in self.values]

    def _name_what_clues_name(self) -> None:
        """To "name a colour" keeps clues to colours, unless "name a number" is there too."""
        names = self.stated["names"]
        for feature, saying in names.items():
            value = feature if len(names) == 1 else "either"
            self.stated["clue_about"].setdefault(value, []).extend(saying)

    def _settle(self, name: str) -> None:
        given = dict(self.stated[name])
        general = GENERAL | ({"ending": "one-more-turn"} if "plays_on" in self.stated else {})
        if len(given) > 1 and name in general:
            given.pop(general[name], None)
        allowed = COPIES.allowed if name.startswith("copies of") else LIMITS.get(name)
        if allowed and (wrong := [value for value in given if value not in allowed]):
            limits = {"what": fact_name(name), "low": allowed[0], "high": allowed[-1]}
            reason = Message("sheet.out-of-range", **limits, value=wrong[0])
            self.faults.append(SheetFault(reason, given[wrong[0]]))
        elif len(given) > 1:
            one, other, *_ = given
            reason = _contradiction(name, one, other)
            self.faults.append(SheetFault(reason, [saying[0] for saying in given.values()]))
        else:
            (self.values[name],) = given

    def _rules(self) -> Rules:
        if self.values.get("empty_clues") and self.values.get("clue_marks") == "one":
            saying = self.saying("empty_clues", "clue_marks")
            self.faults.append(SheetFault(Message("sheet.one-card-or-none"), saying))
            del self.values["empty_clues"]
        if "colours" not in self.stated and 1 < len(self.stated["colour"]) <= RANGES["colours"][-1]:
            self.values["colours"] = count = len(self.stated["colour"])
            self.stated["colours"] = {count: next(iter(self.stated["colour"].values()))}
        settings = {key: self.values[key] for key in SETTINGS if key in self.values}
        settings["copies"] = self._copies(spares=True)
        self._check_the_deck(settings.get("colours", SETTINGS["colours"].default))
        try:
            return Rules(**settings)
        except BadRules as error:
            saying = self.saying("top", "hand_size")
            self._about_the_deck(SheetFault(error.message, saying))
        for keys in (["hand_size"], ["players"], ["colours", "copies"]):
            try:
                settings = {key: value for key, value in settings.items() if key not in keys}
                return Rules(**settings)
            except BadRules:
                continue
        raise AssertionError("the usual deck covers the usual deal")

    def _copies(self, *, spares: bool) -> tuple[int, ...]:
        each, top = self.values.get("each", 1), self.values.get("top", len(COPIES.default))
        return tuple(
            self.values.get(f"copies of {n}")
            or min(each + (1 if spares and f"spare {n}" in self.values else 0), COPIES.allowed[-1])
            for n in range(1, top + 1)
        )

    def _check_the_deck(self, colours: int) -> None:
        if self.faults:  # A usual value may be standing in, and the sums would blame it.
            return
        # A count may be of the cards before the spares were added.
        sizes = [sum(self._copies(spares=spares)) for spares in (True, False)]
        for name, times in {"per_colour": 1, "cards": colours}.items():
            if name in self.values and self.values[name] not in [size * times for size in sizes]:
                about = {"what": fact_name(name), "stated": self.values[name]}
                reason = Message("sheet.does-not-add-up", **about, made=sizes[0] * times)
                copies = [it for it in self.values if it.startswith(("copies of", "each"))]
                self._about_the_deck(
                    SheetFault(reason, self.saying(name, "colours", "top", *copies))
                )
                return
        for number, saying in self.stated["named"].items():
            if not 1 <= number <= len(self._copies(spares=False)):
                reason = Message("sheet.no-such-number", number=number)
                self._about_the_deck(SheetFault(reason, [*self.saying("top"), saying[0]]))
                return
        if len(named := self.stated["colour"]) > colours:
            reason = Message("sheet.extra-colour", count=colours, named=listed(named))
            self._about_the_deck(SheetFault(reason, list(named.values())[colours]))

    def _about_the_deck(self, fault: SheetFault) -> None:
        lacking = [it for it in ("players", "colours", "top", "hand_size") if it not in self.values]
        if lacking and self.faults:
            return
        if lacking or any(cues.has(f"{cues.COPIES}|write", it.words) for it in self._unread):
            self.doubts.append(fault)
        else:
            self.faults.append(fault)

    def _check_nothing_is_missing(self) -> None:
        """One that a sentence seems to give is left as it usually is, with a note."""
        missing = [
            name
            for name in cues.MENTIONS
            if not self.stated.get(name)
            and name not in self.rules.without_effect
            and not any(cues.may_give(name, it.words) for it in self._unread)
        ]
        if not missing:
            return
        about = "|".join(cues.MENTIONS[name][0] for name in missing)
        unread = [it for it in self._unread if cues.has(about, it.words)]
        names = either(map(fact_name, missing))
        if self._unread:
            reason = Message("sheet.missing-or-unread", missing=names)
            self.faults.append(SheetFault(reason, unread or self._unread))
        else:
            self.faults.append(SheetFault(Message("sheet.missing", missing=names), []))


def fact_name(name: str) -> Message:
    if name.startswith("copies of "):
        return Message("sheet.fact.copies-of", number=name.removeprefix("copies of "))
    return Message(f"sheet.fact.{name}")


def _contradiction(name: str, one: Any, other: Any) -> Message:
    if name in SETTINGS and name not in RANGES:
        one, other = tell_setting(name, one), tell_setting(name, other)
        return Message("sheet.says-both", one=one, other=other)
    return Message("sheet.contradicts", what=fact_name(name), one=one, other=other)
