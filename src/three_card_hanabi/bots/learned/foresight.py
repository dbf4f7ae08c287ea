"""What each move would cost a team with open hands: looked up in the lab's exact solution.

The bot asks this about hands that it imagines. It is never shown its real one.
"""

import io
import lzma
from functools import cache
from pathlib import Path

import numpy as np

from three_card_hanabi.bots.learned.notes import FITS, NO_CARD, Array, Notes

FILE = Path(__file__).with_name("data") / "open-hands.xz"
UNIT = 1 / 128  # Of a point.
MOST_TOKENS = 4

# A card's whereabouts, as in the kernel's layouts, in three bits.
GONE, PILE, FIRST_SEAT, IN_A_ROW = 0, 1, 2, 5
SHIFTS = 3 * np.arange(4)
COLOUR_PLACES = 1 << 12 * np.arange(3)


def _tidied(code: Array) -> Array:
    """A colour's code, with its played and dead cards gone."""
    places = code[:, None] >> SHIFTS & 7
    live = ((places == GONE).cumsum(1) == 0) & (places != IN_A_ROW)
    return (places * live << SHIFTS).sum(1)


TIDY = _tidied(np.arange(8**4))


@cache
def _table() -> tuple[Array, Array]:
    """Sorted keys, and for each the points to come with 0 to 4 tokens. Both are stored as steps."""
    file = io.BytesIO(lzma.decompress(FILE.read_bytes()))
    return np.load(file).cumsum(), np.load(file).cumsum(0, dtype=np.int16)


def outlook(notes: Notes, game: Array, hands: Array) -> tuple[Array, Array]:
    """For each world: the points to come, and how that changes with each of 4 moves and a clue."""
    worlds, spent, tokens = np.arange(len(game)), notes.spent[game], notes.tokens[game]
    now = _points(_packed(_whereabouts(notes, game, hands, 0)), spent, tokens)
    places = _whereabouts(notes, game, hands, 1)
    colours = _packed(places)
    passed = _points(colours, spent + (spent >= 6), np.maximum(tokens - 1, 0))

    fits = notes.distances[game[:, None], hands[:, 0]] == FITS
    refilled = np.minimum(tokens + 1, notes.most_tokens[game])
    after = np.zeros((len(game), 5), np.float32)
    after[:, 4] = passed
    in_pile = places == PILE
    in_pile[:, NO_CARD] = spent >= 6
    world, drawn = in_pile.nonzero()
    chance = 1 / in_pile.sum(1)
    colours = colours[world]
    colours[np.arange(len(world)), drawn // 4] += FIRST_SEAT + 2 - PILE << 3 * (drawn % 4)
    for slot in (0, 1):
        card = hands[worlds, 0, slot]
        thrown = colours.copy()
        thrown[np.arange(len(world)), card[world] // 4] &= ~(7 << 3 * (card[world] % 4))
        rows = _rows(thrown, spent[world] + 1)
        misplay, discard = (_read(rows, left[world]) for left in (tokens, refilled))
        play = misplay * (notes.lives[game[world]] > 1)
        good = fits[world, slot].nonzero()[0]
        thrown[good, card[world[good]] // 4] |= IN_A_ROW << 3 * (card[world[good]] % 4)
        play[good] = 1 + _points(thrown[good], spent[world[good]] + 1, tokens[world[good]])
        after[:, slot] = np.bincount(world, play) * chance
        after[:, 2 + slot] = np.bincount(world, discard) * chance
    return now, after - now[:, None]


def _whereabouts(notes: Notes, game: Array, hands: Array, turns_later: int) -> Array:
    """[world, card], from the seat that is then on turn."""
    places = np.array([PILE, IN_A_ROW, GONE])[notes.fate][game]
    spent = notes.spent[game, None]
    seats = (np.arange(3) - turns_later) % 3
    done = (spent >= 6) & (spent + turns_later + seats >= 9)  # Their cards can never be played.
    held = np.where(done, GONE, FIRST_SEAT + seats).repeat(2, axis=1)
    places[np.arange(len(game))[:, None], hands.reshape(-1, 6)] = held
    return places


def _packed(places: Array) -> Array:
    """[world, colour], and a spare column where NO_CARD can be drawn to no effect."""
    colours = np.zeros((len(places), 4), int)
    colours[:, :3] = places[:, :NO_CARD].reshape(-1, 3, 4) @ (1 << SHIFTS)
    return colours


def _rows(colours: Array, spent: Array) -> Array:
    tidy = TIDY[colours[:, :3]]
    tidy.sort()
    return _table()[0].searchsorted(spent << 36 | tidy @ COLOUR_PLACES)


def _read(rows: Array, tokens: Array) -> Array:
    return _table()[1][np.minimum(tokens, MOST_TOKENS), rows] * UNIT


def _points(colours: Array, spent: Array, tokens: Array) -> Array:
    return _read(_rows(colours, spent), tokens)
