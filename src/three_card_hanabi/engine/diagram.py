"""A position at a glance: as text for a terminal, and as HTML for a notebook."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from three_card_hanabi.engine.board import Board
from three_card_hanabi.engine.cards import INKS, Card
from three_card_hanabi.engine.story import tell_counts, tell_ending, tell_told
from three_card_hanabi.text import Message, Text


@dataclass(frozen=True)
class Diagram:
    board: Board
    hands: Mapping[int, Sequence[Card]]  # A seat that is left out is drawn face down.

    def text(self) -> str:
        return "\n".join(f"{label!s:10}{line}" for label, line in self._lines(str))

    def html(self) -> str:
        """Only our own words go in, so there is nothing to escape."""
        left = 'style="text-align: left; white-space: pre"'
        rows = (
            f"<tr><th {left}>{label}</th><td {left}>{line}</td></tr>"
            for label, line in self._lines(_chip)
        )
        return f"<table>{''.join(rows)}</table>"

    def _lines(self, drawn: Callable[[Card], str]) -> Iterator[tuple[Text, Text]]:
        board = self.board
        tops = (Card(colour, board.row(colour)) for colour in board.rules.palette)
        yield Message("board.rows"), " ".join(drawn(top) for top in tops if top.number) or "–"
        yield Message("board.discards"), " ".join(map(drawn, board.discards)) or "–"
        for seat in board.rules.seats:
            faces = [*map(drawn, self.hands.get(seat, ()))] or ["??"] * len(board.told(seat))
            known = zip(faces, board.told(seat), strict=True)
            held = " ".join(str(tell_told(board.rules, face, told)) for face, told in known)
            on_turn = " >" if seat == board.to_move and not board.outcome else ""
            yield f"{Message('seat', number=seat)}{on_turn}", held or "–"
        yield "", tell_counts(board)
        if board.outcome:
            yield "", tell_ending(board)
        elif board.turns_left:
            yield "", Message("board.last-round", turns=board.turns_left)


def _chip(card: Card) -> str:
    look = f"background: {INKS[card.colour]}; color: white; padding: 2px 5px; border-radius: 4px"
    return f'<b style="{look}">{card}</b>'
