"""The mat, tokens and cards. Their shapes and names work in black and white."""

from math import ceil, cos, pi, sin

from three_card_hanabi.engine import Card, Colour, Rules
from three_card_hanabi.engine.cards import INKS
from three_card_hanabi.engine.story import colour_name
from three_card_hanabi.formats.printout.pages import BLACK, GREY, MM, WHITE, Pages
from three_card_hanabi.text import Message

WIDE, TALL = 60 * MM, 82 * MM  # Three by three fit either paper, inside a printer's margins.
ACROSS, CARDS_A_PAGE, TOKENS_ACROSS = 3, 9, 9
ON_A_CARD, ON_A_TOKEN = 52 * MM, 15 * MM  # The widest that a word can be.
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
    pages.add_page()
    _caption(pages, Message("print.mat"), 0, 10, BLACK)
    for place, colour in enumerate(rules.palette):
        x, y = _place(pages, place)
        _pen(pages, INKS[colour], 2)
        outline = x + MM, y + MM, WIDE - 2 * MM, TALL - 2 * MM
        pages.rect(*outline, round_corners=True, corner_radius=4 * MM)
        _shape(pages, colour, x + WIDE / 2, y + 28 * MM, 13 * MM)
        _in_colour(pages, colour, _name(pages, colour), x, y + 56 * MM, 20)
        _in_colour(pages, colour, "  ".join(map(str, rules.numbers)), x, y + 68 * MM, 16)

    left, top = _place(pages, ACROSS * ceil(rules.colours / ACROSS))
    _caption(pages, Message("print.tokens"), top, 10, BLACK)
    for place in range(rules.tokens_in_play + rules.lives):
        row, column = divmod(place, TOKENS_ACROSS)
        x, y = left + (10 + 20 * column) * MM, top + (28 + 22 * row) * MM
        is_life = place >= rules.tokens_in_play
        _pen(pages, BLACK, 2)
        pages.set_fill_color(BLACK if is_life else WHITE)
        pages.circle(x, y, 9 * MM, style="DF")
        word = Message("print.life") if is_life else Message("print.clue")
        pages.label(word, x, y + 4.5, 14, ON_A_TOKEN, WHITE if is_life else BLACK)


def draw_cards(pages: Pages, rules: Rules) -> None:
    for first in range(0, len(rules.cards), CARDS_A_PAGE):
        pages.add_page()
        for place, card in enumerate(rules.cards[first : first + CARDS_A_PAGE]):
            _card(pages, card, *_place(pages, place))
        _caption(pages, Message("print.cut-cards"), 0, 9, GREY)


def _card(pages: Pages, card: Card, x: float, y: float) -> None:
    _pen(pages, GREY, 0.4)
    pages.rect(x, y, WIDE, TALL)
    _shape(pages, card.colour, x + WIDE / 2, y + 13 * MM, 8.5 * MM)
    _in_colour(pages, card.colour, str(card.number), x, y + 63 * MM, 140)
    _in_colour(pages, card.colour, _name(pages, card.colour), x, y + 76 * MM, 24)


def _place(pages: Pages, place: int) -> tuple[float, float]:
    """The top left corner of one of the page's nine places."""
    row, column = divmod(place, ACROSS)
    return pages.w / 2 + (column - ACROSS / 2) * WIDE, 17 * MM + row * TALL


def _pen(pages: Pages, ink: str, width: float) -> None:
    pages.set_draw_color(ink)
    pages.set_line_width(width)


def _shape(pages: Pages, colour: Colour, x: float, y: float, radius: float) -> None:
    (reaches, start), corners = SHAPES[colour], []
    for corner, reach in enumerate(reaches):
        angle = pi * (start / 180 + 2 * corner / len(reaches))
        corners.append((x + radius * reach * cos(angle), y - radius * reach * sin(angle)))
    pages.set_fill_color(INKS[colour])
    pages.polygon(corners, style="F")


def _name(pages: Pages, colour: Colour) -> str:
    return pages.translated(colour_name(colour)).upper()


def _in_colour(
    pages: Pages, colour: Colour, text: str, left: float, y: float, points: float
) -> None:
    pages.label(text, left + WIDE / 2, y, points, ON_A_CARD, INKS[colour])


def _caption(pages: Pages, text: Message, top: float, points: float, ink: str) -> None:
    pages.label(text, pages.w / 2, top + 12 * MM, points, ACROSS * WIDE, ink)
