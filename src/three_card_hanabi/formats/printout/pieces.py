"""The mat, tokens and cards. Their shapes and names work in black and white."""

from math import ceil, cos, pi, sin

from reportlab.lib.colors import Color, HexColor, black, grey, white
from reportlab.lib.units import mm

from three_card_hanabi.engine import Card, Colour, Rules
from three_card_hanabi.engine.cards import INKS
from three_card_hanabi.engine.story import colour_name
from three_card_hanabi.formats.printout.pages import Pages
from three_card_hanabi.text import Message

WIDE, TALL = 60 * mm, 82 * mm  # Three by three fit either paper, inside a printer's margins.
ACROSS, CARDS_A_PAGE, TOKENS_ACROSS = 3, 9, 9
ON_A_CARD, ON_A_TOKEN = 52 * mm, 15 * mm  # The widest that a word can be.
# Each shape's corners, as distances from its centre at equal angles, and the first one's angle.
SHAPES = {
    Colour.RED: ([0.9] * 48, 0),
    Colour.BLUE: ([1.1, 0.85] * 2, 90),
    Colour.GREEN: ([1.1] * 3, 90),
    Colour.YELLOW: ([1.15, 0.5] * 5, 90),
    Colour.PURPLE: ([1.15] * 4, 45),
    Colour.TEAL: ([1.05, 1.05, 0.4] * 4, -15),
}


def draw_mat_and_tokens(pages: Pages, rules: Rules) -> None:
    _caption(pages, Message("print.mat"), pages.height, 10, black)
    for place, colour in enumerate(rules.palette):
        x, y = _place(pages, place)
        pages.setStrokeColor(HexColor(INKS[colour]))
        pages.setLineWidth(2)
        pages.roundRect(x + mm, y + mm, WIDE - 2 * mm, TALL - 2 * mm, 4 * mm)
        _shape(pages, colour, x + WIDE / 2, y + 54 * mm, 13 * mm)
        _in_colour(pages, colour, _name(pages, colour), x, y + 26 * mm, 20)
        _in_colour(pages, colour, "  ".join(map(str, rules.numbers)), x, y + 14 * mm, 16)

    left, bottom = _place(pages, ACROSS * ceil(rules.colours / ACROSS))
    _caption(pages, Message("print.tokens"), bottom + TALL, 10, black)
    pages.setStrokeColor(black)
    for place in range(rules.tokens_in_play + rules.lives):
        row, column = divmod(place, TOKENS_ACROSS)
        x, y = left + (10 + 20 * column) * mm, bottom + TALL - (28 + 22 * row) * mm
        is_life = place >= rules.tokens_in_play
        pages.setFillColor(black if is_life else white)
        pages.circle(x, y, 9 * mm, fill=1)
        word = Message("print.life") if is_life else Message("print.clue")
        pages.label(word, x, y - 4.5, 14, ON_A_TOKEN, white if is_life else black)
    pages.showPage()


def draw_cards(pages: Pages, rules: Rules) -> None:
    for first in range(0, len(rules.cards), CARDS_A_PAGE):
        for place, card in enumerate(rules.cards[first : first + CARDS_A_PAGE]):
            _card(pages, card, *_place(pages, place))
        _caption(pages, Message("print.cut-cards"), pages.height, 9, grey)
        pages.showPage()


def _card(pages: Pages, card: Card, x: float, y: float) -> None:
    pages.setStrokeColor(grey)
    pages.setLineWidth(0.4)
    pages.rect(x, y, WIDE, TALL)
    _shape(pages, card.colour, x + WIDE / 2, y + 69 * mm, 8.5 * mm)
    _in_colour(pages, card.colour, str(card.number), x, y + 19 * mm, 140)
    _in_colour(pages, card.colour, _name(pages, card.colour), x, y + 6 * mm, 24)


def _place(pages: Pages, place: int) -> tuple[float, float]:
    """The lower left corner of one of the page's nine places."""
    row, column = divmod(place, ACROSS)
    return pages.width / 2 + (column - ACROSS / 2) * WIDE, pages.height - 17 * mm - (row + 1) * TALL


def _shape(pages: Pages, colour: Colour, x: float, y: float, radius: float) -> None:
    (reaches, start), path = SHAPES[colour], pages.beginPath()
    for corner, reach in enumerate(reaches):
        angle = pi * (start / 180 + 2 * corner / len(reaches))
        step = path.lineTo if corner else path.moveTo
        step(x + radius * reach * cos(angle), y + radius * reach * sin(angle))
    pages.setFillColor(HexColor(INKS[colour]))
    pages.drawPath(path, stroke=0, fill=1)


def _name(pages: Pages, colour: Colour) -> str:
    return pages.said(colour_name(colour)).upper()


def _in_colour(
    pages: Pages, colour: Colour, text: str, left: float, y: float, points: float
) -> None:
    pages.label(text, left + WIDE / 2, y, points, ON_A_CARD, HexColor(INKS[colour]))


def _caption(pages: Pages, text: Message, top: float, points: float, ink: Color) -> None:
    pages.label(text, pages.width / 2, top - 12 * mm, points, ACROSS * WIDE, ink)
