"""Moves as people type them."""

import re
from collections.abc import Sequence

from three_card_hanabi.engine import (
    Clue,
    Colour,
    HanabiError,
    MalformedMove,
    Move,
    Rules,
    View,
    read_move,
)
from three_card_hanabi.engine.moves import slot_letter
from three_card_hanabi.text import Message, Text, either, quoted

CLUE_VERBS = ("clue", "tell")
FILLERS = ("card", "my", "about", "seat", "the", "number", "s")


def examples(rules: Rules) -> Text:
    """One of each kind of move that these rules have."""
    moves = ["play a"]
    if rules.may_discard(0):
        moves.append("discard b")
    if rules.has_clues:
        moves.append(f"clue comet {rules.nameable[0]}{' a' if rules.points_at_one else ''}")
    return either(map(quoted, moves))


def understood(typed: str, view: View, names: Sequence[Text]) -> Move:
    """Takes `p a`, `discard 2`, `tell comet red`, `c 3 1`, `sp g`, `comet red b` and the like."""
    try:
        return _move(typed, view, names)
    except MalformedMove:  # It quotes our guess at the notation, and not what was typed.
        moves = examples(view.rules)
        raise HanabiError(
            Message("terminal.not-understood", text=quoted(typed), moves=moves)
        ) from None


def _move(typed: str, view: View, names: Sequence[Text]) -> Move:
    verb, *rest = re.findall(r"[^\W\d_]+|\d+", typed.lower()) or [""]
    rest = [word for word in rest if word not in FILLERS]
    for kind in ("play", "discard"):
        if verb and kind.startswith(verb) and len(rest) == 1:
            return read_move(f"{kind} {_slot(rest[0])}")
    # "c" can start both "clue" and "comet", so it is a verb only if a teammate follows it.
    has_verb = len(rest) > 1 and any(it.startswith(verb) for it in CLUE_VERBS)
    if has_verb and (len(rest) == 3 or not view.rules.points_at_one or _seat(rest[0], view, names)):
        return _clue(rest, view, names)
    return _clue([verb, *rest], view, names)


def _clue(words: list[str], view: View, names: Sequence[Text]) -> Move:
    if len(words) not in (2, 3):
        raise MalformedMove(" ".join(words))
    who, what, *slot = words
    colours = [colour for colour in Colour if colour.startswith(what.removesuffix("s"))]
    seat, about = _seat(who, view, names) or who, colours[0] if len(colours) == 1 else what
    clue = read_move(" ".join(["clue", str(seat), about, *map(_slot, slot)]))
    # Where only one card can be meant, its slot need not be typed.
    meant = [
        move
        for move in view.legal_moves
        if isinstance(move, Clue) and move._replace(slot=None) == clue
    ]
    return meant[0] if len(meant) == 1 else clue


def _seat(word: str, view: View, names: Sequence[Text]) -> int | None:
    for seat in view.teammates:
        if word == str(seat) or str(names[seat - 1]).lower().startswith(word):
            return seat
    return None


def _slot(word: str) -> str:
    return slot_letter(int(word[:2]) - 1) if word.isdecimal() else word
