"""A table as one seat, or a visitor, may see it: plain data, ready for JSON.

Only `_reveal` and a review are given the whole game: once it is over, or if no person is in it.
The rest get a `Board` or a `View`, which have no hidden card to leak.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import orjson

from three_card_hanabi.analysis.moments import moments
from three_card_hanabi.bots.loading import caveat
from three_card_hanabi.engine import Board, Card, Clue, Game, Move, Record, Told, View
from three_card_hanabi.engine.story import (
    how_to_play,
    tell_clue,
    tell_ending,
    tell_turn,
    with_names,
)
from three_card_hanabi.play import lesson
from three_card_hanabi.play.presence import Roll
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.play.table import Table
from three_card_hanabi.words import game as words
from three_card_hanabi.words.grammar import sentence
from three_card_hanabi.words.lesson import OFF_SCRIPT, TIPS

Json = dict[str, Any]


def as_text(view: Json) -> str:
    return orjson.dumps(view, option=orjson.OPT_NON_STR_KEYS).decode()


def table_view(table: Table, seat: int | None, roll: Roll) -> Json:
    game = table.game
    board = game.board if game else Board.dealt(table.rules)
    seen = _seats(table, seat, roll) | _counts(board)
    seen |= {"history": _history(board, table.names, seat), "legal_moves": []}
    if not game:
        return seen | {"to_move": None}
    if table.sealed and not seat:
        # Every table has this deal, so a card seen here is a card in the visitor's own game.
        seen |= {"history": [], "rows": dict.fromkeys(table.rules.palette, 0)}
    if seat:
        seen |= _from_seat(game.view(seat)) | {"hints": gives_hints(table, seat)}
        if table.kind == "lesson":
            _guide(seen)
    if game.outcome:
        seen["ending"] = _ending(table, game.board) | ({"answers": table.written()} if seat else {})
    if table.kind == "show" or (game.outcome and seat and not table.sealed):
        _reveal(seen, table, game)
    return seen


def gives_hints(table: Table, seat: int) -> bool:
    game, bots = table.game, any(not player.key_hash for player in table.players)
    on_turn = bool(game and not game.outcome and game.to_move == seat)
    return on_turn and bots and table.kind in ("game", "practice")


@lru_cache(maxsize=256)
def ruleset(sheet: Setup) -> Json:
    rules = sheet.rules
    return sheet.fields() | {
        "changed_rules": [*rules.changes()],
        "max_score": rules.max_score,
        "how_to_play": how_to_play(rules),
    }


@lru_cache(maxsize=16)  # Each seat asks, at the same moment.
def talking_points(record: Record, sheet: Setup) -> list[list[Json]]:
    return [[it._asdict() for it in some] for some in moments(record, sheet.questions)]


def step_by_step(record: Record, reasons: Sequence[str]) -> Json:
    """For a review: every position, with every card showing."""
    names, steps = record.names, []
    for game in record.game.positions():
        steps.append(_counts(game.board) | {"hands": _all_hands(game)})
    history = _history(record.game.board, names, None)
    _add_reasons(history, reasons, names)
    return {"names": names, "steps": steps, "history": history}


def _guide(seen: Json) -> None:
    """In the lesson, only the move that the tip asks for is allowed."""
    if seen["legal_moves"]:
        move = lesson.MOVES[seen["turn"]]
        seen |= {"legal_moves": [move], "tip": TIPS[seen["turn"]]}
        for option in seen["options"]:
            option["why_not"] = option["why_not"] or (
                None if option["move"] == move else OFF_SCRIPT
            )


def _seats(table: Table, seat: int | None, roll: Roll) -> Json:
    return ruleset(table.sheet) | {
        "code": table.code,
        "deck_chosen": bool(table.chosen_deck),
        "game": table.game_number,
        "kind": table.kind,
        "sealed": table.sealed,
        "caveat": next(
            filter(None, (caveat(it.bot or "", table.rules) for it in table.players)), None
        ),
        "dealt": bool(table.game),
        "seat": seat,
        "players": [
            {
                "seat": number,
                "name": player.name,
                "bot": player.bot,
                "person": bool(player.key_hash),
                "away": player.id in roll.away,
                "warned": player.id in roll.warned,
                "idle": player.id in roll.idle,
                "wants_rematch": player.wants_rematch,
            }
            for number, player in enumerate(table.players, start=1)
        ],
    }


def _counts(board: Board) -> Json:
    return {
        "turn": len(board.history),
        "to_move": None if board.outcome else board.to_move,
        "over": bool(board.outcome),
        "score": board.score,
        "lives": board.lives,
        "clue_tokens": board.clue_tokens,
        "pile_size": board.pile_size,
        "turns_left": board.turns_left,
        "rows": dict(zip(board.rules.palette, board.rows, strict=True)),
    }


def _history(board: Board, names: Sequence[str], reader: int | None) -> list[Json]:
    return [
        {
            "seat": turn.seat,
            "move": str(turn.move),
            "kind": turn.move.kind,
            "ids": turn.ids,
            "card": _face(turn.card),
            "fitted": turn.fitted,
            "text": tell_turn(turn, names, reader),
        }
        for turn in board.history
    ]


def _from_seat(view: View) -> Json:
    return {
        "hands": [_hand(view.board, seat, view.teammates.get(seat)) for seat in view.rules.seats],
        "legal_moves": [str(move) for move in view.legal_moves],
        "options": [_option(view, move) for move in view.conceivable_moves()],
    }


def _option(view: View, move: Move) -> Json:
    """A move that the page can offer: the cards that it touches, and why not, if it is illegal."""
    why_not = view.why_not(move)
    option: Json = {
        "move": str(move),
        "kind": move.kind,
        "why_not": why_not and sentence(why_not),
    }
    if not isinstance(move, Clue):
        return option | {"seat": view.seat, "ids": [view.own[move.slot].id]}
    slots = view.marks(move)
    ids = [view.board.told(move.seat)[slot].id for slot in slots]
    return option | {
        "seat": move.seat,
        "ids": ids,
        "about": move.about,
        "says": tell_clue(move, slots),
    }


def _ending(table: Table, board: Board) -> Json:
    assert board.outcome
    return {
        "reason": board.outcome.reason,
        "text": tell_ending(board),
        "lesson": words.LESSON,
        "questions": table.sheet.questions,
    }


def _reveal(seen: Json, table: Table, game: Game) -> None:
    seen["hands"] = _all_hands(game)
    _add_reasons(seen["history"], table.reasons, table.names)
    if game.outcome:
        seen["ending"] |= {
            "pile": [_face(card) for card in game.pile],
            "review": table.review,
            "story": [tell_turn(turn, table.names) for turn in game.board.history],
            "moments": talking_points(table.record(), table.sheet),
        }


def _add_reasons(history: list[Json], reasons: Sequence[str], names: Sequence[str]) -> None:
    for turn, why in zip(history, reasons, strict=False):
        turn["why"] = with_names(why, names)


def _all_hands(game: Game) -> list[list[Json]]:
    return [_hand(game.board, seat, game.hand(seat)) for seat in game.rules.seats]


def _hand(board: Board, seat: int, cards: Sequence[Card] | None) -> list[Json]:
    hand = board.told(seat)
    return [
        {"id": told.id, "told": _told(told), "card": _face(cards[slot]) if cards else None}
        for slot, told in enumerate(hand)
    ]


def _told(told: Told) -> Json:
    return {"colour": told.colour, "number": told.number, "is_not": told.is_not}


def _face(card: Card | None) -> Json | None:
    return card._asdict() if card else None
