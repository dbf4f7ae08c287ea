"""The rules in a minute's reading, and the lesson that they teach."""

from three_card_hanabi.engine.rules import Rules
from three_card_hanabi.engine.setting_kinds import Step, shown
from three_card_hanabi.engine.settings import OwnCards
from three_card_hanabi.text import Message, Text, sentences

Steps = list[tuple[Text, Text]]
"""Each step, as its opening words and the rest."""


def how_to_play(rules: Rules, *, talking: bool, has_house_rules: bool = False) -> Steps:
    rows = [Message("how.rows", top=len(rules.copies)), *_added(rules, "hands")]
    if max(rules.copies) == 1:
        rows.append(Message("how.one-of-each"))
    return [
        (Message("how.rows.lead"), sentences(*rows)),
        *_turn(rules),
        (Message("how.end.lead"), sentences(*_added(rules, "end"), *_added(rules, "score"))),
        _what_may_be_said(rules, talking=talking, has_house_rules=has_house_rules),
    ]


def the_lesson(rules: Rules, *, talking: bool) -> Message:
    """What to make of a game, once it is over."""
    if talking:
        return Message("the-lesson.talking")
    if rules.own_cards is OwnCards.HIDDEN:
        return Message("the-lesson")
    return Message("the-lesson.open" if rules.own_cards is OwnCards.OPEN else "the-lesson.half")


def _turn(rules: Rules) -> Steps:
    clue, misplay = _added(rules, "clue"), Message("how.play", count=rules.lives)
    if rules.clue_then_play:
        return [
            (Message("how.clue-first.lead"), sentences(*clue)),
            (Message("how.then-play.lead"), sentences(misplay, Message("how.then-play"))),
        ]
    if rules.clue_tokens:
        discard = sentences(Message("how.discard"), *_added(rules, "discard"))
        return [
            (Message("how.clue.lead"), sentences(Message("how.clue"), *clue)),
            (Message("how.play.lead"), sentences(misplay, *_added(rules, "play"))),
            (Message("how.discard.lead"), discard),
        ]
    if rules.may_discard(0):
        then = Message("how.no-tokens.discard.lead"), Message("how.no-tokens.discard")
    else:
        then = Message("how.no-discard.lead"), Message("how.no-discard")
    return [(Message("how.no-tokens.play.lead"), misplay), then]


def _what_may_be_said(rules: Rules, *, talking: bool, has_house_rules: bool) -> tuple[Text, Text]:
    if talking:
        return Message("how.talking.lead"), Message("how.talking")
    if has_house_rules:
        return Message("how.silence.house-rules.lead"), Message("how.silence.house-rules")
    rest = Message("how.silence") if rules.has_clues else Message("how.no-tokens.silence")
    return Message("how.silence.lead"), rest


def _added(rules: Rules, step: Step) -> list[Message]:
    return [
        Message(f"setting.{key}.{shown(getattr(rules, key))}.rule", most=rules.max_score)
        for key in rules.rule_text(step)
    ]
