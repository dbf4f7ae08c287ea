"""Every move that the page can offer a seat: the cards that it touches, and why not, if illegal."""

from functools import lru_cache

from three_card_hanabi.engine import Card, Clue, Move, View
from three_card_hanabi.engine.clues import marked_slots
from three_card_hanabi.engine.story import tell_clue
from three_card_hanabi.play.views.shapes import MoveOption
from three_card_hanabi.text import Language, capitalised


def options(view: View, language: Language) -> list[MoveOption]:
    found: list[MoveOption] = []
    for seat, moves in view.conceivable_groups():
        ids = tuple([told.id for told in view.board.hands[seat - 1]])
        why_not = reason.say(language) if (reason := view.why_not(moves[0])) else None
        found += _group(moves, seat, ids, view.teammates.get(seat, ()), why_not, language)
    return found


@lru_cache(maxsize=4096)  # Most hands stay as they are from one move to the next.
def _group(
    moves: tuple[Move, ...],
    seat: int,
    ids: tuple[int, ...],
    cards: tuple[Card, ...],
    why_not: str | None,
    language: Language,
) -> list[MoveOption]:
    why_not = why_not and capitalised(why_not).say(language)
    group = []
    for move in moves:
        slots = marked_slots(cards, move) if isinstance(move, Clue) else (move.slot,)
        option: MoveOption = {
            "move": str(move),
            "kind": move.kind,
            "why_not": why_not,
            "seat": seat,
            "ids": tuple([ids[slot] for slot in slots]),
        }
        if isinstance(move, Clue):
            option["about"], option["says"] = move.about, tell_clue(move, slots).say(language)
        group.append(option)
    return group
