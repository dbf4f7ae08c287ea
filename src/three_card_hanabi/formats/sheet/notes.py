"""What a sheet's author should know: where the game that is played is not the one written."""

from collections.abc import Iterator

from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.story import colour_name, tell_setting
from three_card_hanabi.formats.sheet.sentences import Place, Sentence
from three_card_hanabi.formats.sheet.settling import GENERAL, Settled, fact_name
from three_card_hanabi.text import Message, Text, listed

NUMBERS = ("players", "colours", "top", "hand_size", "clue_tokens", "lives")
# The rules that every sheet must state, by the names of their facts.
MAIN_RULES = (
    "own_cards", "clue", "clue_about", "price", "rows", "discard", "misplay", "misplay_discarded",
    "draw_after_play", "draw_after_discard",
)  # fmt: skip
# A brief sheet takes these for granted. One that spells out most of them has dropped the others.
DETAILS = (
    "shuffle", "pile", "dealer", "left", "actions", "play", "clue_marks", "fit", "talking",
    "last_life", "score",
)  # fmt: skip


def is_in_force(rule: str, rules: Rules) -> bool:
    if rule in ("clue", "clue_about", "clue_marks", "actions"):
        return rules.has_clues
    if rule in ("price", "discard", "draw_after_discard"):
        return rules.tokens_in_play > 0
    return not (rule in ("choice", "play", "clue_tokens") and rules.clue_then_play)


def denial(rule: str, sentence: Sentence) -> Message:
    """For a sentence that goes against a rule that cannot be changed."""
    if rule == "rows":
        return Message("sheet.rows-count-up", line=sentence.quote)
    if rule == "alike":
        return Message("sheet.colours-alike", line=sentence.quote)
    told = _told("actions" if rule == "choice" else rule)
    return Message("sheet.cannot-change", rule=told, line=sentence.quote)


def about_the_whole(settled: Settled, denied: set[str]) -> Iterator[Text]:
    """`denied` has the rules for which there is a note already."""
    rules, stated, values = settled.rules, settled.stated, settled.values
    for name in NUMBERS:
        is_at_fault = stated.get(name) and settled.faults
        if name not in values and is_in_force(name, rules) and not is_at_fault:
            key = "copies" if name == "top" else name
            played = tell_setting(key, getattr(rules, key))
            yield Message("sheet.usual-number", what=fact_name(name), played=played)
    if not stated.get("ending"):
        yield Message("sheet.usual-ending", played=tell_setting("ending", rules.ending))
    if dropped := [rule for rule in _not_stated(settled) if rule not in denied]:
        yield Message("sheet.played-anyway", rule=listed(map(_told, dropped)))
    if rules.clue_then_play and (values.get("clue_tokens") or stated.get("discard")):
        yield Message("sheet.no-tokens", line=settled.saying("actions")[0].quote)
    if len(stated["ending"]) > 1 and "ending" in values:
        yield Message("sheet.two-endings", line=settled.saying("ending")[0].quote)
    if (named := stated["colour"]).keys() - rules.palette and not settled.faults:
        ours = listed(map(colour_name, rules.palette))
        yield Message("sheet.other-colours", ours=ours, theirs=listed(named))


def _not_stated(settled: Settled) -> list[str]:
    """The opening may describe the usual game still, so only the steps and the changes count."""
    given = {
        name
        for name, by_value in settled.stated.items()
        for value, saying in by_value.items()
        if value != GENERAL.get(name, value)
        or any(sentence.place is Place.RULES for sentence in saying)
    }
    is_detailed = len(given.intersection(DETAILS)) > len(DETAILS) / 2
    wanted = (*MAIN_RULES, *(DETAILS if is_detailed else ()))
    return [rule for rule in wanted if rule not in given and is_in_force(rule, settled.rules)]


def _told(rule: str) -> Message:
    return Message(f"sheet.rule.{rule}")
