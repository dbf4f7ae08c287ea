"""The open-hands solution, read at one of the engine's positions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from three_card_hanabi.engine import Board, Card, Clue, Discard, Move, Play, Rules, View
from three_card_hanabi.kernel.compiling import Ints
from three_card_hanabi.kernel.counters import ENDS, all_counters, counters_of, effects
from three_card_hanabi.kernel.layouts import (
    CLUE,
    DISCARD,
    FIELD_BITS,
    FINISH_ROW,
    GONE,
    MISPLAY,
    MOVER,
    PASSING,
    PILE,
    PLAY,
    SPENDING,
    steps,
)
from three_card_hanabi.kernel.opening import Stage


@dataclass(frozen=True)
class Policy:
    rules: Rules  # As the solver has them.
    stages: list[Stage]

    def worth_of_moves(self, view: View, hands: Sequence[Sequence[Card]]) -> dict[Move, float]:
        """The points to come after each legal move. `hands` starts with the seat on turn's."""
        board = view.board
        layout, live = self._layout(board, hands)
        spending, passing = (
            steps(self.rules, layout, board.pile_size, kind) for kind in (SPENDING, PASSING)
        )
        # The order in which `layouts` lists the options: throwing each card away, then playing it.
        options = []
        for card in live:
            options.append((card, False))
            if board.fits(card):
                options.append((card, True))

        def worth(move: Move) -> float:
            if isinstance(move, Clue):
                return self._worth(board, CLUE, passing.layouts[0, 0])
            card = hands[0][move.slot]
            played = board.fits(card) and not isinstance(move, Discard)
            option = options.index((card, played)) if card in live else len(options)
            act = DISCARD if isinstance(move, Discard) else MISPLAY
            if played:
                act = FINISH_ROW if card.number == self.rules.numbers[-1] else PLAY
            return self._worth(board, act, spending.layouts[0, option])

        # Where a discard is always allowed, lives are not counted, and a misplay is never needed.
        needless = [Play(slot) for slot, card in enumerate(hands[0]) if not board.fits(card)]
        moves = view.legal_moves
        if board.must_clue:  # It changes nothing, so it is worth as much as the play after it.
            return dict.fromkeys(moves, max(worth(Play(slot)) for slot in range(len(hands[0]))))
        if self.rules.discard_at_full_tokens:
            moves = [move for move in moves if move not in needless]
        return {move: worth(move) for move in moves}

    def _worth(self, board: Board, act: int, layouts: Ints) -> float:
        rules = self.rules
        if board.turns_left is None:
            stage = board.score + len(board.discards) + (act != CLUE)
        else:
            stage = rules.pile_size + rules.players - board.turns_left + 1
        points, counters = effects(rules, [counters_of(rules, board)], all_counters(rules, stage))[
            0, act
        ]
        if counters == ENDS:
            return float(points)
        known, worth = self.stages[stage]
        return float(points + worth[known.searchsorted(layouts), counters].mean())

    def _layout(self, board: Board, hands: Sequence[Sequence[Card]]) -> tuple[Ints, list[Card]]:
        """Unsorted, which `steps` allows; and the live cards of the seat on turn, in its order."""
        rules, to_play = self.rules, board.turns_left or self.rules.players
        pile = Counter(rules.cards) - Counter(turn.card for turn in board.history if turn.card)
        pile -= Counter(card for hand in hands for card in hand)
        places = {card: [PILE] * pile[card] for card in rules.cards}
        for seat, hand in enumerate(hands[:to_play]):
            for card in hand:
                places[card].append(MOVER + seat)
        rows = (
            [Card(colour, number) for number in rules.numbers[board.row(colour) :]]
            for colour in rules.palette
        )
        live = {card: places[card] for row in rows for card in takewhile(places.get, row)}
        where = [live[card].pop() if live.get(card) else GONE for card in rules.cards]
        sizes = [
            len(hand) if seat < to_play else min(len(hand), 1) for seat, hand in enumerate(hands)
        ]
        layout = sum(field << FIELD_BITS * place for place, field in enumerate([*sizes, *where]))
        ours = [card for card, place in zip(rules.cards, where, strict=True) if place == MOVER]
        return np.array([layout]), ours
