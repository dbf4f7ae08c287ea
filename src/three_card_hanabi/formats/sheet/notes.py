"""What a sheet's author should know: where the game that is played is not the one written."""

from collections.abc import Iterator

from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.story import colour_name, tell_setting
from three_card_hanabi.formats.sheet import cues
from three_card_hanabi.formats.sheet.sentences import Place, Sentence
from three_card_hanabi.formats.sheet.settling import Settled
from three_card_hanabi.formats.sheet.wording import colours_in
from three_card_hanabi.text import Message, Text, listed

UNSAID = {
    "own_cards": Message("sheet.unsaid.hidden"),
    "clue": Message("sheet.unsaid.clue"),
    "rows": Message("sheet.unsaid.rows"),
    "discard": Message("sheet.unsaid.discard"),
    "misplay": Message("sheet.unsaid.misplay"),
    "draw": Message("sheet.unsaid.draw"),
}


def near_miss(sentence: Sentence, settled: Settled) -> Message | None:
    """For one that was not understood, and looks like a change that the game will not make."""
    rules, words, line = settled.rules, sentence.words, sentence.quote
    if sentence.place is Place.HOUSE_RULES:
        return None
    if sentence.is_step and cues.has(cues.COUNTS_DOWN, words) and cues.has("row|order", words):
        return Message("sheet.rows-count-up", line=line)
    if sentence.is_step and cues.has(cues.COPIES, words) and len(colours_in(words)) == 1:
        return Message("sheet.colours-alike", line=line)
    played: list[Text] = [
        tell_setting(key, getattr(rules, key))
        for name, key in ((it, "copies" if it == "top" else it) for it in cues.MENTIONS)
        if key not in rules.without_effect and _seems_to_change(name, sentence, settled)
    ]
    if not played and sentence.is_step and cues.has(cues.COPIES, words):
        played = [tell_setting("copies", rules.copies)]
    if played and sentence.place is Place.SUMMARY:
        return Message("sheet.stale-summary", line=line)
    return Message("sheet.sets-nothing", played=listed(played), line=line) if played else None


def _seems_to_change(name: str, sentence: Sentence, settled: Settled) -> bool:
    seen = cues.glimpsed(name, sentence.words)
    if not settled.stated.get(name):
        return sentence.is_step and cues.may_give(name, sentence.words)
    return bool(seen) and name != "ending" and settled.values.get(name, seen[0]) not in seen


def about_the_whole(settled: Settled) -> Iterator[Text]:
    rules, stated = settled.rules, settled.stated
    for name in _must_be_said(rules):
        if not stated.get(name):
            yield Message("sheet.played-anyway", rule=UNSAID[name])
    if rules.clue_then_play and (settled.values.get("clue_tokens") or stated.get("discard")):
        yield Message("sheet.no-tokens", line=settled.saying("actions")[0].quote)
    if len(stated["ending"]) > 1 and "ending" in settled.values:
        yield Message("sheet.two-endings", line=settled.saying("ending")[0].quote)
    if (named := stated["colour"]).keys() - rules.palette and not settled.faults:
        ours = listed(map(colour_name, rules.palette))
        yield Message("sheet.other-colours", ours=ours, theirs=listed(named))


def _must_be_said(rules: Rules) -> list[str]:
    needless = {"clue": not rules.has_clues, "discard": not rules.tokens_in_play}
    return [name for name in UNSAID if not needless.get(name)]
