"""`team`'s convention: one clue tells both teammates three bits about their own hands.

Each teammate's possible hands are sorted into eight groups, the same way by everyone. The signal
is the XOR of the two true groups. Each teammate sees the other's, and so works out their own.
"""

import numpy as np

from three_card_hanabi.bots.learned.convention import Heard
from three_card_hanabi.bots.learned.groups import grouped
from three_card_hanabi.bots.learned.notes import NO_CARD, Array, Notes


class HatCode:
    clues = 1

    def offers(self, notes: Notes, hands: Array) -> tuple[Array, Array]:
        return np.ones((len(hands), 1), bool), np.zeros((len(hands), 0))

    def signal(self, notes: Notes, hands: Array, way: Array) -> Array:
        signal = np.bitwise_xor.reduce(_true_groups(grouped(notes), hands), axis=1)
        empty_slot = hands[np.arange(len(hands)), 1 + signal // 4, signal % 2] == NO_CARD
        return signal - empty_slot

    def hear_clue(self, notes: Notes, heard: Heard) -> None:
        before = notes.of(heard.games)
        groups = grouped(before)
        true = _true_groups(groups, heard.hands)
        by_number = heard.named.sum(1) == 3
        signal = 4 * (heard.seat - 1) + 2 * by_number + heard.marked[:, 1]
        if heard.listener:
            true[:, heard.listener - 1] = signal ^ true[:, 2 - heard.listener]
        # A clue that marks the whole hand cannot say which slot was meant: the low bit is lost.
        one_card = before.told[np.arange(len(signal)), heard.seat, 1, NO_CARD]
        blurred = (heard.marked.all(1) | one_card)[:, None, None, None]
        notes.belief[heard.games, 1:] *= (groups ^ true[..., None, None]) <= blurred

    def see_discard(self, notes: Notes, games: Array) -> None:
        """It carries no code."""


def _true_groups(groups: Array, hands: Array) -> Array:
    return groups[np.arange(len(hands))[:, None], [0, 1], hands[:, 1:, 0], hands[:, 1:, 1]]
