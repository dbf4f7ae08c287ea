"""Moves as people type them."""

import re
import unicodedata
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
from three_card_hanabi.engine.story import colour_name
from three_card_hanabi.text import Message, Text, either, english, quoted, reader_language
from three_card_hanabi.text.placeholders import Inflected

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
    verb, *rest = _words(typed) or [""]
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
    colours = _colours(what.removesuffix("s"), view.rules)
    seat, about = _seat(who, view, names) or who, colours[0] if len(colours) == 1 else what
    clue = read_move(" ".join(["clue", str(seat), about, *map(_slot, slot)]))
    # Where only one card can be meant, its slot need not be typed.
    meant = [
        move
        for move in view.legal_moves
        if isinstance(move, Clue) and move._replace(slot=None) == clue
    ]
    return meant[0] if len(meant) == 1 else clue


def _words(typed: str) -> list[str]:
    """Devanagari's vowels are marks, which `\\w` would leave out."""
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in typed.lower())
    return re.findall(r"\d+|[^\d ]+", kept)


def _colours(start: str, rules: Rules) -> list[Colour]:
    """Those whose name starts so: in the player's language, or else in English."""
    language = reader_language.get(english())

    def is_meant(colour: Colour) -> bool:
        name = colour_name(colour).say(language)
        forms = [name, *language.inflected.get(name, Inflected(name)).forms.values()]
        return any(form.lower().startswith(start) for form in forms)

    own = [colour for colour in rules.palette if is_meant(colour)]
    return own or [colour for colour in Colour if colour.startswith(start)]


def _seat(word: str, view: View, names: Sequence[Text]) -> int | None:
    for seat in view.teammates:
        if word == str(seat) or str(names[seat - 1]).lower().startswith(word):
            return seat
    return None


def _slot(word: str) -> str:
    return slot_letter(int(word[:2]) - 1) if word.isdecimal() else word
