"""The game on paper: rules, tokens, a mat and cards. Shapes and names work in black and white."""

import io
import unicodedata
from html import escape
from math import ceil, cos, pi, sin

from reportlab.lib.colors import HexColor, black, grey, white
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame, Paragraph

from three_card_hanabi.engine import Card, Colour, HanabiError, Rules
from three_card_hanabi.engine.cards import INKS
from three_card_hanabi.engine.story import TITLE, colour_name, tell_setting
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.text import Message, Text, listed, quoted, sentences, suggestion

PAPERS = {"a4": A4, "letter": LETTER}
WIDE, TALL = 60 * mm, 82 * mm  # Three by three fit either paper, inside a printer's margins.
ACROSS, CARDS_A_PAGE, TOKENS_ACROSS = 3, 9, 9
MARGIN = 15 * mm
ORNAMENTS = ("So", "Sk", "Mn", "Me", "Cf")  # Unicode's kinds of emoji, accent and joiner.
BOLD = "Helvetica-Bold"
# Each shape's corners, as distances from its centre at equal angles, and the first one's angle.
SHAPES = {
    Colour.RED: ([0.9] * 48, 0),
    Colour.BLUE: ([1.1, 0.85] * 2, 90),
    Colour.GREEN: ([1.1] * 3, 90),
    Colour.YELLOW: ([1.15, 0.5] * 5, 90),
    Colour.PURPLE: ([1.15] * 4, 45),
    Colour.TEAL: ([1.05, 1.05, 0.4] * 4, -15),
}


def printout(setup: Setup, paper: str, language: str = "en") -> bytes:
    """`language` is a tag, such as "de"."""
    if not (size := PAPERS.get(paper.strip().lower())):
        hint = suggestion(paper.lower(), PAPERS)
        raise HanabiError(Message("print.unknown-paper", name=quoted(paper), suggestion=hint))
    file, rules = io.BytesIO(), setup.rules
    page = Canvas(file, pagesize=size)
    page.setTitle(str(setup.title or TITLE))
    _rules(page, setup, size)
    _mat_and_tokens(page, rules, size)
    for first in range(0, len(rules.cards), CARDS_A_PAGE):
        for place, card in enumerate(rules.cards[first : first + CARDS_A_PAGE]):
            _card(page, card, *_place(place, size))
        page.setFillColor(grey)
        _centred(page, size[0] / 2, size[1] - 12 * mm, Message("print.cut-cards"), 9)
        page.showPage()
    page.save()
    return file.getvalue()


def _rules(page: Canvas, setup: Setup, size: tuple[float, float]) -> None:
    def text(content: str, points: float = 12.5, gap: float = 9) -> Flowable:
        style = ParagraphStyle("", fontSize=points, leading=1.35 * points, spaceAfter=gap)
        return Paragraph(content, style)

    def theirs(lead: str, written: Text, gap: float) -> Flowable:
        if drawable := _drawable(written):
            return text(f"{lead} {drawable}", gap=gap)
        return text(f"{lead} <i>{Message('print.write-it-here')}</i>", 9, gap=gap + 26)

    title, steps = _drawable(setup.title or TITLE), [_set_up(setup.rules), *setup.how_to_play]
    story = [
        text(f"<b>{title or TITLE}</b>", 22, 14),
        *([] if title else [text(f"<i>{Message('print.other-letters')}</i>", 9)]),
        *(text(f"<b>{lead}</b> {rest}") for lead, rest in steps),
        *([text(f"<b>{Message('house-rules')}</b>")] if setup.house_rules else []),
        *(theirs("•", rule, gap=4) for rule in setup.house_rules),
        text("", gap=14),
        text(f"<b>{Message('print.afterwards')}</b>", 18),
        text(str(setup.lesson)),
        *(theirs(f"<b>{n}.</b>", it.text, gap=44) for n, it in enumerate(setup.questions, 1)),
    ]
    while story:  # The frame takes from it as much as fits.
        frame = Frame(MARGIN, MARGIN, size[0] - 2 * MARGIN, size[1] - 2 * MARGIN)
        frame.addFromList(story, page)
        page.setFillColor(grey)
        _centred(page, size[0] / 2, 12 * mm, Message("print.credits"), 9)
        page.showPage()


def _set_up(rules: Rules) -> tuple[Text, Text]:
    counts = {"clue_tokens": rules.tokens_in_play, "lives": rules.lives}
    supplies = listed(tell_setting(key, count) for key, count in counts.items() if count)
    rest = sentences(
        Message("print.deal", count=rules.hand_size, players=rules.players),
        Message(f"print.hold.{rules.own_cards}"),
        Message("print.set-up", supplies=supplies),
    )
    return Message("print.set-up.lead"), rest


def _drawable(written: Text) -> str:
    """As markup, without the emoji and accents that a PDF's built-in fonts would draw as boxes.

    Empty if it is in another script.
    """
    kept = []
    for letter in str(written):
        parts = letter if _can_draw(letter) else unicodedata.normalize("NFKD", letter)
        kept += [it for it in parts if _can_draw(it) or unicodedata.category(it) not in ORNAMENTS]
    text = "".join(kept).strip()
    return escape(text) if _can_draw(text) else ""


def _can_draw(text: str) -> bool:
    return text.encode("cp1252", "replace").decode("cp1252") == text


def _mat_and_tokens(page: Canvas, rules: Rules, size: tuple[float, float]) -> None:
    _centred(page, size[0] / 2, size[1] - 12 * mm, Message("print.mat"), 10)
    for place, colour in enumerate(rules.palette):
        x, y = _place(place, size)
        page.setStrokeColor(HexColor(INKS[colour]))
        page.setLineWidth(2)
        page.roundRect(x + mm, y + mm, WIDE - 2 * mm, TALL - 2 * mm, 4 * mm)
        _shape(page, colour, x + WIDE / 2, y + 54 * mm, 13 * mm)
        _centred(page, x + WIDE / 2, y + 26 * mm, str(colour_name(colour)).upper(), 20)
        _centred(page, x + WIDE / 2, y + 14 * mm, "  ".join(map(str, rules.numbers)), 16)

    left, top = _place(ACROSS * ceil(rules.colours / ACROSS), size)
    page.setFillColor(black)
    _centred(page, size[0] / 2, top + TALL - 12 * mm, Message("print.tokens"), 10)
    page.setStrokeColor(black)
    for place in range(rules.tokens_in_play + rules.lives):
        row, column = divmod(place, TOKENS_ACROSS)
        x, y = left + (10 + 20 * column) * mm, top + TALL - (28 + 22 * row) * mm
        is_life = place >= rules.tokens_in_play
        page.setFillColor(black if is_life else white)
        page.circle(x, y, 9 * mm, fill=1)
        page.setFillColor(white if is_life else black)
        _centred(page, x, y - 4.5, Message("print.life") if is_life else Message("print.clue"), 14)
    page.showPage()


def _card(page: Canvas, card: Card, x: float, y: float) -> None:
    page.setStrokeColor(grey)
    page.setLineWidth(0.4)
    page.rect(x, y, WIDE, TALL)
    _shape(page, card.colour, x + WIDE / 2, y + 69 * mm, 8.5 * mm)
    _centred(page, x + WIDE / 2, y + 19 * mm, str(card.number), 140)
    _centred(page, x + WIDE / 2, y + 6 * mm, str(colour_name(card.colour)).upper(), 24)


def _place(place: int, size: tuple[float, float]) -> tuple[float, float]:
    """The lower left corner of one of the page's nine places."""
    row, column = divmod(place, ACROSS)
    return size[0] / 2 + (column - ACROSS / 2) * WIDE, size[1] - 17 * mm - (row + 1) * TALL


def _shape(page: Canvas, colour: Colour, x: float, y: float, radius: float) -> None:
    """It leaves the colour's ink selected."""
    (reaches, start), path = SHAPES[colour], page.beginPath()
    for corner, reach in enumerate(reaches):
        angle = pi * (start / 180 + 2 * corner / len(reaches))
        step = path.lineTo if corner else path.moveTo
        step(x + radius * reach * cos(angle), y + radius * reach * sin(angle))
    page.setFillColor(HexColor(INKS[colour]))
    page.drawPath(path, stroke=0, fill=1)


def _centred(page: Canvas, x: float, y: float, text: Text, points: float) -> None:
    page.setFont(BOLD if points > 10 else "Helvetica", points)
    page.drawCentredString(x, y, str(text))
