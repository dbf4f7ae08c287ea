"""A table as one seat, or a visitor, may see it: plain data, ready for JSON.

Only `_reveal` is given the whole game: once it is over, or if no person is playing it. The rest
get a `Board` or a `View`, which have no hidden card to leak.
"""

from collections.abc import Collection, Sequence
from typing import Any

from three_card_hanabi.bots.loading import caveat
from three_card_hanabi.engine import Board, Card, Clue, Game, Move, Play, Told, View
from three_card_hanabi.engine.story import tell_clue, tell_ending, tell_turn
from three_card_hanabi.table.table import Table
from three_card_hanabi.words import game as words
from three_card_hanabi.words.grammar import sentence

Json = dict[str, Any]


def table_view(table: Table, seat: int | None, away: Collection[int] = ()) -> Json:
    """`away` holds the ids of the players who have been gone a while."""
    game = table.game
    board = game.board if game else Board.dealt(table.rules)
    seen = _seats(table, seat, away) | _board(board, table.names, seat)
    seen["legal_moves"] = []
    if not game:
        return seen | {"to_move": None}
    if seat:
        seen |= _from_seat(game.view(seat))
    if game.outcome:
        seen["ending"] = _ending(game.board)
    if table.is_show or (game.outcome and seat):
        _reveal(seen, game, table.reasons)
    return seen


def _seats(table: Table, seat: int | None, away: Collection[int]) -> Json:
    return {
        "code": table.code,
        "rules": table.rules.settings(),
        "changed_rules": [*table.rules.changes()],
        "max_score": table.rules.max_score,
        "deck_chosen": bool(table.chosen_deck),
        "game": table.game_number,
        "show": table.is_show,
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
                "away": player.id in away,
                "wants_rematch": player.wants_rematch,
            }
            for number, player in enumerate(table.players, start=1)
        ],
    }


def _board(board: Board, names: Sequence[str], reader: int | None) -> Json:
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
        "history": [
            {
                "seat": turn.seat,
                "move": str(turn.move),
                "kind": _kind(turn.move),
                "ids": turn.ids,
                "card": _face(turn.card),
                "fitted": turn.fitted,
                "text": tell_turn(turn, names, reader),
            }
            for turn in board.history
        ],
    }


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
        "kind": _kind(move),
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


def _ending(board: Board) -> Json:
    assert board.outcome
    return {
        "reason": board.outcome.reason,
        "text": tell_ending(board),
        "lesson": words.LESSON,
        "questions": words.QUESTIONS,
    }


def _reveal(seen: Json, game: Game, reasons: Sequence[str]) -> None:
    seen["hands"] = [_hand(game.board, seat, game.hand(seat)) for seat in game.rules.seats]
    for turn, why in zip(seen["history"], reasons, strict=True):
        turn["why"] = why
    if game.outcome:
        seen["ending"]["pile"] = [_face(card) for card in game.pile]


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


def _kind(move: Move) -> str:
    return "clue" if isinstance(move, Clue) else "play" if isinstance(move, Play) else "discard"
