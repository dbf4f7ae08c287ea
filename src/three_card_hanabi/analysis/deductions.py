"""What a seat's own cards could still be, and why not the rest. It is made from the view alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

from three_card_hanabi.engine.board import Told
from three_card_hanabi.engine.cards import Card, Colour, Feature
from three_card_hanabi.engine.view import View
from three_card_hanabi.words import game as words
from three_card_hanabi.words.grammar import listed


def possible_hands(view: View) -> Iterator[tuple[Card, ...]]:
    """Taking the clues literally. A hand comes once for each choice of copies."""

    def filled(slots: Sequence[Told], unseen: list[Card]) -> Iterator[tuple[Card, ...]]:
        if not slots:
            yield ()
            return
        for place, card in enumerate(unseen):
            if slots[0].allows(card):
                rest = unseen[:place] + unseen[place + 1 :]
                yield from ((card, *others) for others in filled(slots[1:], rest))

    return filled(view.own, list(view.unseen().elements()))


def why_not_card(view: View, slot: int, card: Card, names: Sequence[str]) -> str | None:
    """Why that slot cannot hold this card, or None if it can."""
    told, unseen = view.own[slot], view.unseen()
    for known in (told.colour, told.number):
        if known and not card.has(known):
            return words.WAS_TOLD.format(about=_named(known))
    if missed := next((about for about in told.is_not if card.has(about)), None):
        return words.NOT_MARKED.format(about=_named(missed))
    if not unseen[card]:
        holders = (names[seat - 1] for seat, hand in view.teammates.items() if card in hand)
        places = [words.IS_IN_A_ROW] * (card.number <= view.board.row(card.colour))
        places += [words.IS_DISCARDED] * (card in view.discards)
        places += [words.IS_HELD.format(name=name) for name in holders]
        return words.IN_SIGHT.format(places=listed(places))
    others = view.own[:slot] + view.own[slot + 1 :]
    return (
        None
        if _can_fill(others, list((unseen - Counter([card])).elements()))
        else words.NEEDED_ELSEWHERE
    )


def _can_fill(slots: Sequence[Told], cards: list[Card]) -> bool:
    """Hall's condition: every group of slots must have at least as many cards to choose from."""
    choices = [{place for place, card in enumerate(cards) if told.allows(card)} for told in slots]
    groups: list[tuple[int, set[int]]] = [(0, set())]
    for places in choices:
        groups += [(size + 1, union | places) for size, union in groups]
    return all(len(union) >= size for size, union in groups)


def _named(about: Feature) -> str:
    return (
        words.COLOURS[about] if isinstance(about, Colour) else words.A_NUMBER.format(number=about)
    )
