"""One game of self-play, and what the two networks should learn from it.

The actor learns by policy gradient. At each move the critic, which sees every hand, judges the
likely moves one step ahead on the true deal. The critic learns from how the game went on.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from three_card_hanabi.bots.strong.network import Layers, Network
from three_card_hanabi.bots.strong.options import MOST_MOVES
from three_card_hanabi.bots.strong.policy import (
    Mind,
    advance,
    best_option,
    card_spent,
    expected_score,
)
from three_card_hanabi.bots.strong.primitives import Doubles, Ints, copy, doubles, ints
from three_card_hanabi.bots.strong.state import LARGEST_DECK, LONGEST_GAME, State, deal, final_score
from training.gradients import Slopes, add_gradient
from training.sparring import sparring_move

LIKELY = 0.003  # Less likely moves are judged only now and then.
CURIOSITY = 0.05  # A move that is judged is learned about, however unlikely it was.
STRAYING = 0.3  # Random moves in a game, roughly, so that the critic knows what follows them.
FORESIGHT = 0.7  # How much of each later surprise is passed back to the move before.


@dataclass
class Notes:
    deck: Ints = field(default_factory=ints(LARGEST_DECK))
    # For each option.
    chance: Doubles = field(default_factory=doubles(MOST_MOVES))
    weight: Doubles = field(default_factory=doubles(MOST_MOVES))
    worth: Doubles = field(default_factory=doubles(MOST_MOVES))
    # For each move: what the critic expected before and after it, and over all the options.
    expected: Doubles = field(default_factory=doubles(LONGEST_GAME + 1))
    average: Doubles = field(default_factory=doubles(LONGEST_GAME))
    chance_taken: Doubles = field(default_factory=doubles(LONGEST_GAME))


class Pupil(NamedTuple):
    mind: Mind
    actor_gradient: Network
    critic_gradient: Network
    slopes: Slopes
    notes: Notes
    game: State
    trial: State
    judged: list[Layers]  # The critic's view of each position.


def learn_from_game(pupil: Pupil, blank: State, strangers: int, style: int, heat: float) -> int:
    """Adds to both gradients, and returns the score. `heat` rewards keeping an open mind."""
    mind, notes, game = pupil.mind, pupil.notes, pupil.game
    copy(blank, game)
    game.strangers = strangers
    _shuffle(game, notes.deck)
    deal(game, notes.deck)
    notes.expected[0] = expected_score(game, mind, pupil.judged[0])
    turn = 0
    while not game.over:
        if strangers >> game.to_move & 1:
            move = sparring_move(game, mind.odds, style)
            notes.expected[turn + 1] = _try_move(pupil, move, pupil.judged[turn + 1])
            notes.average[turn], notes.chance_taken[turn] = notes.expected[turn + 1], 1.0
        else:
            _take_turn(pupil, turn, heat)
        copy(pupil.trial, game)
        turn += 1

    target = float(final_score(game))
    for back in range(turn - 1, -1, -1):  # Tree backup, so that straying biases nothing.
        surprise = target - notes.expected[back + 1]
        target = notes.average[back] + FORESIGHT * notes.chance_taken[back] * surprise
        pupil.slopes.scores[0] = min(2.0, max(-2.0, target - notes.expected[back]))
        layers = pupil.judged[back]
        add_gradient(mind.critic, layers, mind.no_options, pupil.slopes, pupil.critic_gradient)
    return final_score(game)


def _shuffle(state: State, deck: Ints) -> None:
    end = 0
    for card in range(len(state.left)):
        for _ in range(state.left[card]):
            place = int(np.random.random() * (end + 1))
            deck[end] = deck[place]
            deck[place] = card
            end += 1


def _try_move(pupil: Pupil, move: int, layers: Layers) -> float:
    copy(pupil.game, pupil.trial)
    advance(pupil.trial, pupil.mind, move, card_spent(pupil.game, move), pupil.notes.deck)
    return expected_score(pupil.trial, pupil.mind, layers)


def _take_turn(pupil: Pupil, turn: int, heat: float) -> None:
    """Leaves the game after the move in `trial`."""
    mind, notes, slopes = pupil.mind, pupil.notes, pupil.slopes.scores
    scores, chance, weight, worth = mind.layers.scores, notes.chance, notes.weight, notes.worth
    taken = best_option(pupil.game, mind)
    count, top, total = mind.options.count, scores[taken], 0.0
    for option in range(count):
        chance[option] = np.exp(scores[option] - top)
        total += chance[option]
    offset, entropy, lot = top + np.log(total), 0.0, np.random.random()
    for option in range(count):
        chance[option] /= total
        entropy -= chance[option] * (scores[option] - offset)
        if lot >= 0:
            taken, lot = option, lot - chance[option]
    if np.random.random() < STRAYING / pupil.game.deck_size:
        taken = int(np.random.random() * count)

    average = judged = 0.0
    for step in range(1, count + 1):
        option = (taken + step) % count  # The move that is made comes last.
        wanted = chance[option] > LIKELY or np.random.random() < 0.5 / count
        weight[option] = 0.0
        if wanted or option == taken:
            worth[option] = _try_move(pupil, mind.options.moves[option], pupil.judged[turn + 1])
            weight[option] = chance[option] + CURIOSITY * wanted
            average += chance[option] * worth[option]
            judged += chance[option]
    average /= judged
    notes.expected[turn + 1], notes.average[turn] = worth[taken], average
    notes.chance_taken[turn] = chance[taken]

    total = 0.0
    for option in range(count):
        gain = min(3.0, max(-3.0, worth[option] - average))
        slopes[option] = weight[option] * (gain - heat * (scores[option] - offset + entropy))
        total += slopes[option]
    for option in range(count):
        slopes[option] -= total * chance[option]
    if count > 1:
        add_gradient(mind.actor, mind.layers, mind.options, pupil.slopes, pupil.actor_gradient)
