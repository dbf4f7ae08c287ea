"""A table as one seat, or a visitor, may see it.

Only `_reveal` is given the whole game: once it is over, or if no person is in it. The rest get a
`Board` or a `View`, which have no hidden card to leak.
"""

from functools import cached_property, lru_cache
from typing import cast

from three_card_hanabi.bots.loading import caveat
from three_card_hanabi.engine import Board, Clue, Game, Move, View
from three_card_hanabi.engine.story import LESSON, tell_clue, tell_ending
from three_card_hanabi.play import parts
from three_card_hanabi.play.presence import Roll
from three_card_hanabi.play.shapes import EndingView, MoveOption, PublicView, TableView, TurnView
from three_card_hanabi.play.table import Table
from three_card_hanabi.text import Message, as_message, capitalised

OFF_SCRIPT = Message("lesson.off-script")

_capitalised = lru_cache(maxsize=64)(capitalised)


class Views:
    """Of one state of a table. They share their parts, so nobody may change one."""

    def __init__(self, table: Table, roll: Roll, before: "Views | None" = None) -> None:
        self._table, self._roll, self._names = table, roll, table.names
        self._board = table.game.board if table.game else Board.dealt(table.rules)
        self._by_seat: dict[int | None, TableView] = {}
        self._told: dict[int | None, list[TurnView]] = {}  # The moves so far, for each reader.
        if before and (before._table.review, before._names) == (table.review, self._names):
            self._told = before._told  # The same game, so only its new moves need telling.

    def seen_from(self, seat: int | None) -> TableView:
        if seat not in self._by_seat:
            self._by_seat[seat] = self._made_for(seat)
        return self._by_seat[seat]

    def _made_for(self, seat: int | None) -> TableView:
        table, game = self._table, self._table.game
        seen = cast(TableView, self._public.copy())
        seen["seat"] = seat
        if not game:
            seen["to_move"] = None
            return seen
        if table.sealed and not seat:
            # Every table has this deal, so a card seen here is a card in the visitor's own game.
            seen["rows"] = dict.fromkeys(table.rules.palette, 0)
        else:
            seen["history"] = self._history(seat)
        if seat:
            self._add_own_part(seen, game.view(seat))
        if game.outcome:
            seen["ending"] = self._ending(seat)
        if table.mode.shows_every_card or (game.outcome and seat and not table.sealed):
            self._reveal(seen, game)
        return seen

    @cached_property
    def _public(self) -> PublicView:
        table, roll = self._table, self._roll
        caveats = (caveat(player.bot, table.rules) for player in table.players if player.bot)
        return {
            **parts.ruleset(table.setup),
            **parts.counts(self._board),
            "code": table.code,
            "deck_chosen": bool(table.chosen_deck),
            "game": table.game_number,
            "kind": table.mode.kind,
            "sealed": table.sealed,
            "caveat": next((as_message(it) for it in caveats if it), None),
            "dealt": bool(table.game),
            "seat": None,
            "players": [
                {
                    "seat": seat,
                    "name": player.name,
                    "bot": player.bot,
                    "person": bool(player.key_hash),
                    "away": player.id in roll.away,
                    "warned": player.id in roll.warned,
                    "idle": player.id in roll.idle,
                    "wants_rematch": player.wants_rematch,
                }
                for seat, player in enumerate(table.players, start=1)
            ],
            "history": [],
            "legal_moves": [],
        }

    def _history(self, reader: int | None) -> list[TurnView]:
        told = self._told.get(reader, [])
        news = [parts.turn_view(it, self._names, reader) for it in self._board.history[len(told) :]]
        self._told[reader] = told + news
        return self._told[reader]

    def _add_own_part(self, seen: TableView, view: View) -> None:
        board = view.board
        seen["hands"] = [
            parts.hand(board.told(it), view.teammates.get(it)) for it in view.rules.seats
        ]
        seen["options"] = options = [_option(view, move) for move in view.conceivable_moves()]
        seen["hints"] = self._table.gives_hints(view.seat)
        allowed = [option for option in options if not option["why_not"]]
        if allowed and (guidance := self._table.mode.guidance(view.turn)):
            seen["tip"] = guidance.tip
            for option in allowed:
                option["why_not"] = None if option["move"] == guidance.move else OFF_SCRIPT
        seen["legal_moves"] = [option["move"] for option in allowed if not option["why_not"]]

    def _ending(self, seat: int | None) -> EndingView:
        assert self._board.outcome
        ending: EndingView = {
            "reason": self._board.outcome.reason,
            "text": tell_ending(self._board),
            "lesson": LESSON,
            "questions": self._public["questions"],
        }
        if seat:
            ending["answers"] = self._table.written()
        return ending

    def _reveal(self, seen: TableView, game: Game) -> None:
        seen["hands"] = parts.all_hands(game)
        seen["history"] = parts.with_reasons(seen["history"], self._table.reasons, self._names)
        if ending := seen.get("ending"):
            ending["pile"] = [parts.face(card) for card in game.pile]
            ending["review"] = self._table.review
            ending["story"] = [turn["text"] for turn in self._history(None)]
            ending["moments"] = parts.talking_points(self._table.record(), self._table.setup)


def _option(view: View, move: Move) -> MoveOption:
    """A move that the page can offer: the cards that it touches, and why not, if it is illegal."""
    why_not = view.why_not(move)
    seat, slots = (
        (move.seat, view.marks(move)) if isinstance(move, Clue) else (view.seat, (move.slot,))
    )
    held = view.board.told(seat)
    option: MoveOption = {
        "move": str(move),
        "kind": move.kind,
        "why_not": why_not and _capitalised(why_not),
        "seat": seat,
        "ids": [held[slot].id for slot in slots],
    }
    if isinstance(move, Clue):
        option["about"], option["says"] = move.about, tell_clue(move, slots)
    return option
