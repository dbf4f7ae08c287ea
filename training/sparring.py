"""Rough sketches of other players, so that `partner` learns not to count on a copy of itself."""

import numpy as np

from three_card_hanabi.bots.strong.odds import SURE, Odds, weigh_hand
from three_card_hanabi.bots.strong.state import (
    COLOUR_CLUE,
    DISCARD,
    NUMBER_CLUE,
    PLAY,
    State,
    cards_named,
    clue_on,
    count_unseen,
    may_discard,
    newest,
    pack_move,
    seat_after,
    unpack_move,
    will_move,
)

# The eager follow the conventions, and gamble. The careless are eager, but slip. The literal play
# only what is certain, and spell out their teammates' good cards.
EAGER, CARELESS, LITERAL = range(3)
SLIPS = 0.15


def sparring_move(state: State, odds: Odds, style: int) -> int:
    """The legal move that this kind of player likes best."""
    seat, slips = state.to_move, style == CARELESS and np.random.random() < SLIPS
    odds.unseen[seat] = count_unseen(state, seat, seat, odds.copies[seat])
    for slot in range(state.held[seat]):
        known = state.told if style == LITERAL else state.believed
        odds.could_be[seat, slot] = known[seat, slot]
    weigh_hand(state, odds, seat, seat)
    best, most = 0, -1.0
    for turns in range(state.players):
        holder = seat_after(state, turns)
        for slot in range(state.held[holder]):
            for action in range(NUMBER_CLUE + 1):
                if not _allowed(state, action, turns):
                    continue
                if turns == 0:
                    move = pack_move(action, seat, 0, 1 << slot)
                    liking = _liking_to_spend(state, odds, style, action, slot)
                else:
                    move = clue_on(state, action, holder, slot)
                    liking = _liking_to_clue(state, style, move, turns) if move else -2.0
                if slips and move:
                    liking = np.random.random()
                if liking > most:
                    best, most = move, liking
    return best


def _allowed(state: State, action: int, turns: int) -> bool:
    if action < COLOUR_CLUE:
        return turns == 0 and not state.must_clue and (action == PLAY or may_discard(state))
    nameable = state.names_colours if action == COLOUR_CLUE else state.names_numbers
    return turns > 0 and nameable and (state.tokens > 0 or state.must_clue)


def _liking_to_spend(state: State, odds: Odds, style: int, action: int, slot: int) -> float:
    fits = float(odds.fits[state.to_move, slot])
    if action == DISCARD:
        return 2 + float(odds.useless[state.to_move, slot])
    if fits > SURE:
        return 9.0
    good_odds = fits >= 0.3 or (fits > 0 and state.pile == 0 and not state.play_out)
    return 4 + fits if style != LITERAL and state.lives > 1 and good_odds else fits


def _liking_to_clue(state: State, style: int, clue: int, turns: int) -> float:
    action, seat, named, slots = unpack_move(clue)
    cards, useful = cards_named(action, named), False
    if style == LITERAL:
        for slot in range(state.held[seat]):
            fits = state.fitting >> state.card[seat, slot] & 1
            if slots >> slot & fits and state.told[seat, slot] & ~cards:
                useful = True
    else:
        useful = will_move(state, turns) and state.distance[state.card[seat, newest(slots)]] == 0
        for slot in range(state.held[seat]):
            useful = useful and state.believed[seat, slot] & ~state.fitting != 0
    if useful:
        return 8 - 0.1 * turns
    return 0.5 if cards & state.fitting else 1.5
