"""The rules in a minute's reading, and the lesson that they teach."""

from three_card_hanabi.engine.rules import Rules
from three_card_hanabi.engine.setting_kinds import Step, shown
from three_card_hanabi.engine.settings import Ending, OwnCards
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
        (Message("how.end.lead"), _the_end(rules)),
        _what_may_be_said(rules, talking=talking, has_house_rules=has_house_rules),
    ]


def the_lesson(rules: Rules, *, talking: bool) -> Message:
    """What to make of a game, once it is over."""
    if talking:
        return Message("the-lesson.talking")
    if rules.own_cards is OwnCards.OPEN:
        return Message("the-lesson.open")
    if not rules.has_clues:
        return Message("the-lesson.no-clues")
    return Message("the-lesson" if rules.own_cards is OwnCards.HIDDEN else "the-lesson.half")


def _turn(rules: Rules) -> Steps:
    clue, misplay = _added(rules, "clue"), Message("how.play", count=rules.lives)
    no_pile = None if rules.pile_size else Message("how.no-pile")
    draw = no_pile or Message("how.draw")
    if rules.clue_then_play:
        play = sentences(misplay, no_pile or Message("how.then-draw"), Message("how.then-play"))
        return [
            (Message("how.clue-first.lead"), sentences(*clue)),
            (Message("how.then-play.lead"), play),
        ]
    if rules.clue_tokens:
        discard = sentences(Message("how.discard"), draw, *_added(rules, "discard"))
        return [
            (Message("how.clue.lead"), sentences(Message("how.clue"), *clue)),
            (Message("how.play.lead"), sentences(misplay, *_added(rules, "play"))),
            (Message("how.discard.lead"), discard),
        ]
    if rules.may_discard(0):
        then = Message("how.no-tokens.discard.lead"), draw
    else:
        then = no_pile or Message("how.no-discard.lead"), Message("how.no-discard")
    return [(Message("how.no-tokens.play.lead"), misplay), then]


def _the_end(rules: Rules) -> Text:
    (when,) = _added(rules, "end")
    if rules.ending is Ending.ONE_MORE_TURN and not rules.pile_size:
        when = Message("how.end.no-pile", most=rules.max_score)
    can_fill = rules.max_score == rules.colours * len(rules.copies)
    return sentences(when, Message("how.end.rows") if can_fill else None, *_added(rules, "score"))


def _what_may_be_said(rules: Rules, *, talking: bool, has_house_rules: bool) -> tuple[Text, Text]:
    if talking:
        return Message("how.talking.lead"), Message("how.talking")
    is_open = rules.own_cards is OwnCards.OPEN
    point = Message("how.silence.open" if is_open else "how.silence.point")
    if has_house_rules:
        return Message("how.silence.house-rules.lead"), point
    if not rules.has_clues:
        return Message("how.silence.lead"), Message("how.no-tokens.silence")
    return Message("how.silence.lead"), sentences(Message("how.silence"), point)


def _added(rules: Rules, step: Step) -> list[Message]:
    return [
        Message(f"setting.{key}.{shown(getattr(rules, key))}.rule", most=rules.max_score)
        for key in rules.rule_text(step)
    ]
