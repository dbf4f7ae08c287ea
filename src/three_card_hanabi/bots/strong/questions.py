"""Sorts a hearer's possible hands into groups for `hat_code`, by a tree of yes-or-no questions.

Each question is about one slot, so it suits hands of any size.
"""

from dataclasses import dataclass, field

from three_card_hanabi.bots.strong.primitives import Doubles, Ints, doubles, ints, members
from three_card_hanabi.bots.strong.state import SEATS, SLOTS, USELESS, State

GROUPS = 2 * (SEATS - 1)

# What a question is worth, by what it tells apart.
KNOWING_WHICH = (0.35, 1.8, 1.05, 0.4, 0.3)  # By the card's distance.
HAS_A_SPARE = 1.75
KNOWING_IT_FITS = 4.0
KNOWING_HOW_FAR = 1.4
NEWEST_CARD = 1.5


@dataclass
class Tree:
    """Each group's chance, and for each of its slots the cards and the best question."""

    groups: int = 0
    chance: Doubles = field(default_factory=doubles(GROUPS))
    cards: Ints = field(default_factory=ints(GROUPS, SLOTS))
    yes: Ints = field(default_factory=ints(GROUPS, SLOTS))
    share: Doubles = field(default_factory=doubles(GROUPS, SLOTS))
    worth: Doubles = field(default_factory=doubles(GROUPS, SLOTS))
    next_slot: Ints = field(default_factory=ints(GROUPS))  # The one that it would ask about.


def grow(state: State, tree: Tree, seat: int, groups: int) -> None:
    """Keeps splitting whichever group has the most to gain."""
    tree.groups, tree.chance[0] = 1, 1.0
    for slot in range(state.held[seat]):
        tree.cards[0, slot] = state.believed[seat, slot]
        _find_question(state, tree, seat, 0, slot)
    while tree.groups < groups:
        old, new, most = -1, tree.groups, 0.0
        for group in range(tree.groups):
            gain = (
                tree.chance[group] * tree.chance[group] * tree.worth[group, tree.next_slot[group]]
            )
            if gain > most * 1.0001:
                old, most = group, gain
        if old < 0:
            return
        for slot in range(state.held[seat]):
            tree.cards[new, slot], tree.yes[new, slot] = tree.cards[old, slot], tree.yes[old, slot]
            tree.share[new, slot] = tree.share[old, slot]
            tree.worth[new, slot] = tree.worth[old, slot]
        slot = tree.next_slot[old]
        tree.chance[new] = tree.chance[old] * (1 - tree.share[old, slot])
        tree.chance[old] *= tree.share[old, slot]
        tree.cards[new, slot] &= ~tree.yes[old, slot]
        tree.cards[old, slot] &= tree.yes[old, slot]
        tree.groups += 1
        _find_question(state, tree, seat, old, slot)
        _find_question(state, tree, seat, new, slot)


def _find_question(state: State, tree: Tree, seat: int, group: int, slot: int) -> None:
    """Lines the slot's cards up by distance, and cuts where the two sides differ most."""
    cards = tree.cards[group, slot]
    all_copies = all_which = all_fit = all_far = 0.0
    for card in members(cards):
        copies, which, fit, far = _traits(state, card)
        all_copies, all_which = all_copies + copies, all_which + which
        all_fit, all_far = all_fit + fit, all_far + far
    best, yes, share = 0.0, cards, 1.0
    near, near_copies, near_which, near_fit, near_far = 0, 0.0, 0.0, 0.0, 0.0
    for distance in range(USELESS + 1):
        for card in members(cards & state.at_distance[distance]):
            copies, which, fit, far = _traits(state, card)
            near, near_copies, near_which = (
                near | 1 << card,
                near_copies + copies,
                near_which + which,
            )
            near_fit, near_far = near_fit + fit, near_far + far
            if near_copies == all_copies:
                break
            one, other = 1 / near_copies, 1 / (all_copies - near_copies)
            fit = near_fit * one - (all_fit - near_fit) * other
            far = near_far * one - (all_far - near_far) * other
            which = near_which * one * one + (all_which - near_which) * other * other
            worth = (which + fit * fit + far * far) * near_copies * (all_copies - near_copies)
            if worth > best * 1.0001:
                best, yes, share = worth, near, near_copies / all_copies
    if slot == state.held[seat] - 1:
        best *= NEWEST_CARD
    tree.worth[group, slot] = best / max(all_copies * all_copies, 1.0)
    tree.yes[group, slot], tree.share[group, slot] = yes, share
    tree.next_slot[group] = 0
    for rival in range(state.held[seat]):
        if tree.worth[group, rival] >= tree.worth[group, tree.next_slot[group]]:
            tree.next_slot[group] = rival


def _traits(state: State, card: int) -> tuple[float, float, float, float]:
    copies, distance = float(state.left[card]), state.distance[card]
    which = copies * KNOWING_WHICH[distance]
    if copies > 1 and distance != USELESS:
        which *= HAS_A_SPARE
    fit = copies * KNOWING_IT_FITS if distance == 0 else 0.0
    return copies, which * which, fit, copies * distance * KNOWING_HOW_FAR


def true_leaf(state: State, tree: Tree, seat: int) -> tuple[int, int]:
    """A visible hand's group, and its answer to that group's next question."""
    for group in range(tree.groups):
        matches = 1
        for slot in range(state.held[seat]):
            matches &= tree.cards[group, slot] >> state.card[seat, slot]
        if matches:
            slot = tree.next_slot[group]
            return group, tree.yes[group, slot] >> state.card[seat, slot] & 1
    return 0, 0  # A teammate does not use the code.
