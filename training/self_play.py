"""A batch of games, and what they teach.

Luck is taken out of the lessons. A move's cost with open hands is an average over the draws, and
the costs of a game add up to its score less the open-hands bound, give or take pure chance. So the
network learns from sums of costs, which are far steadier than scores.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from three_card_hanabi.bots.learned.convention import Heard
from three_card_hanabi.bots.learned.judge import Judge
from three_card_hanabi.bots.learned.notes import FIRST_CLUE, NO_CARD, Array, Notes, spelt_out
from three_card_hanabi.bots.learned.worlds import Worlds, describe, imagine
from three_card_hanabi.engine import Rules
from training.sparring import LEARNER, seatings, sparring_moves

USUAL = Rules()
CARDS, DEALT = len(USUAL.cards), USUAL.players * USUAL.hand_size
TRUST_IN_PLAY = 0.7  # TD(λ)'s λ: the weight of what happened, against the network's next guess.


class Lessons(NamedTuple):
    inputs: Array
    moves: Array
    losses: Array


class Turn(NamedTuple):
    games: Array
    inputs: Array
    moves: Array
    costs: Array
    guesses: Array  # For the move that the bot liked best, in the true world.
    explored: Array
    sparred: Array


@dataclass
class SelfPlay:
    judge: Judge
    rng: np.random.Generator
    most_worlds: int  # More than this are sampled, for speed.
    other_rules: float = 0  # The share of games with other tokens and lives,
    sparring: float = 0  # and with other players.
    heat: float = 0  # How far it strays from the move that it likes best, in points.
    on_worlds: Callable[[Worlds, Array, Array], None] = lambda *_: None

    def play(self, count: int) -> tuple[Lessons, float]:
        """Also the points lost in an average game, on the usual rules and with no sparring."""
        rng = self.rng
        varied, mixed = rng.random((2, count)) < [[self.other_rules], [self.sparring]]
        tokens = np.where(varied, rng.integers(0, 9, count), USUAL.clue_tokens)
        lives = np.where(varied & (rng.random(count) < 0.5), rng.integers(1, 5, count), USUAL.lives)
        styles = mixed[:, None] * seatings(count, rng)
        decks = np.full((count, CARDS + USUAL.players + 1), NO_CARD)  # The last round draws none.
        decks[:, :CARDS] = rng.random((count, CARDS)).argsort(1)

        notes, games = Notes.dealt(tokens, lives), np.arange(count)
        hands, turns = decks[:, :DEALT].reshape(-1, 3, 2).copy(), list[Turn]()
        while len(games):
            turns.append(self._choose(notes, hands, games, styles[games, len(turns) % 3]))
            self._make(notes, hands, turns[-1], decks[games, DEALT + notes.spent])
            going = ~notes.over
            notes, hands, games = notes.of(going), hands[going][:, [1, 2, 0]], games[going]
        lessons, lost = _looking_back(turns, count)
        return lessons, float(lost[~varied & ~mixed].mean())

    def _choose(self, notes: Notes, hands: Array, games: Array, style: Array) -> Turn:
        judge, rng, rows = self.judge, self.rng, np.arange(len(games))
        allowed, facts = judge.allowed(notes, hands)
        worlds = imagine(notes, hands)
        whole = np.bincount(worlds.game) <= self.most_worlds
        worlds = self._sampled(worlds, whole)
        inputs, costs = describe(notes, worlds.game, worlds.hands, facts)
        true = (worlds.hands[:, 0] == hands[worlds.game, 0]).all(1)
        self.on_worlds(worlds, inputs, np.where(whole[worlds.game], true, np.nan))
        expected = judge.expected(worlds, judge.chances(worlds, inputs), inputs, costs)
        expected[~allowed] = -np.inf
        best = expected.argmax(1)
        heat = self.heat * np.where(rng.random((len(rows), 1)) < 0.05, 8, 1)
        moves = (expected + heat * rng.gumbel(size=expected.shape)).argmax(1)
        explored, sparred = moves != best, style != LEARNER
        if sparred.any():
            moves[sparred] = sparring_moves(notes.of(sparred), hands[sparred], style[sparred], rng)
        inputs, costs = describe(notes, rows, hands, facts)
        guesses = judge.in_each_world(inputs, costs)[rows, best]
        cost = costs[rows, np.minimum(moves, FIRST_CLUE)]
        return Turn(games, inputs, moves, cost, guesses, explored, sparred)

    def _sampled(self, worlds: Worlds, whole: Array) -> Worlds:
        """Evenly spaced picks along the weights, in the games that have too many worlds."""
        game = worlds.game
        ends = np.cumsum(worlds.weight / np.bincount(game, worlds.weight)[game]) - game
        shift = self.rng.uniform(0.01, 0.99, len(whole))[game]
        picks = np.diff(np.floor((ends + game) * self.most_worlds + shift), prepend=0)
        weight = np.where(whole[game], worlds.weight, picks)
        return Worlds(*(field[weight > 0] for field in (game, worlds.hands, weight)))

    def _make(self, notes: Notes, hands: Array, turn: Turn, drawn: Array) -> None:
        convention, moves = self.judge.convention, turn.moves
        clued, spent = np.flatnonzero(moves >= FIRST_CLUE), np.flatnonzero(moves < FIRST_CLUE)
        if len(clued):
            signal = convention.signal(notes.of(clued), hands[clued], moves[clued] - FIRST_CLUE)
            clue = spelt_out(hands[clued], signal)
            convention.hear_clue(notes, Heard(clued, *clue, hands[clued], listener=0))
            notes.clue(clued, *clue)
        slot = moves[spent] % 2
        convention.see_discard(notes, spent[moves[spent] >= 2])
        notes.spend(spent, moves[spent], hands[spent, 0, slot])
        hands[spent, 0] = np.stack([hands[spent, 0, 1 - slot], drawn[spent]], axis=1)
        notes.pass_turn()


def _looking_back(turns: list[Turn], count: int) -> tuple[Lessons, Array]:
    later, lost, lessons = np.zeros(count, np.float32), np.zeros(count), []
    for turn in reversed(turns):
        ours = ~turn.sparred
        lessons.append((turn.inputs[ours], turn.moves[ours], later[turn.games][ours]))
        trust = np.select([turn.sparred, turn.explored], [1, 0], TRUST_IN_PLAY)
        later[turn.games] = trust * (turn.costs + later[turn.games]) + (1 - trust) * turn.guesses
        lost[turn.games] -= turn.costs
    return Lessons(*map(np.concatenate, zip(*lessons, strict=True))), lost
