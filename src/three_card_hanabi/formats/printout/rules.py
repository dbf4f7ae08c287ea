"""The first page: how to play, the house rules, and the questions for afterwards."""

from collections.abc import Iterator
from typing import NamedTuple

from fpdf.enums import TextDirection

from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.story import TITLE, tell_setting
from three_card_hanabi.formats.printout.pages import GREY, MM, Pages, Phrase
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, Text, listed, sentences

MARGIN = 17 * MM
LINE_HEIGHT, AFTER_A_LEAD = 1.4, 0.26  # Of the font's size.
SMALLER = (0.96, 0.92, 0.88, 0.84, 0.8)
ROOM_TO_WRITE = 44


class Block(NamedTuple):
    """A paragraph. Its sizes are in points."""

    text: Text
    size: float = 12.5
    gap: float = 9
    lead: Text = ""  # A few words in bold, or a number, before the text.
    bold: bool = False
    stays_with_next: bool = False


class Wrapped(NamedTuple):
    """A block, at the size at which it is drawn."""

    block: Block
    lead: Phrase
    indent: float
    lines: list[Phrase]

    @property
    def height(self) -> float:
        return len(self.lines) * LINE_HEIGHT * self.block.size + self.block.gap


def draw_rules(pages: Pages, variant: Variant) -> None:
    pages.add_page()
    y = MARGIN
    for together in _kept_together(_fitted(pages, list(_blocks(pages, variant)))):
        if y + _height(together) > pages.h - MARGIN and y != MARGIN:
            _credit(pages)
            pages.add_page()
            y = MARGIN
        for paragraph in together:
            _draw(pages, paragraph, y)
            y += paragraph.height
    _credit(pages)


def _blocks(pages: Pages, variant: Variant) -> Iterator[Block]:
    def theirs(block: Block) -> Iterator[Block]:
        if pages.phrase(block.text).lacks_letters:
            yield block._replace(gap=2, stays_with_next=True)
            yield Block(Message("print.write-it-here"), 9, block.gap + 26)
        else:
            yield block

    yield from theirs(Block(variant.title or TITLE, 22, gap=12, bold=True))
    for lead, rest in [_set_up(variant.rules), *variant.how_to_play]:
        yield Block(rest, lead=lead)
    if variant.house_rules:
        yield Block(Message("house-rules"), gap=4, bold=True, stays_with_next=True)
    for rule in variant.house_rules:
        yield from theirs(Block(rule, gap=4, lead="•"))
    yield Block("", gap=11.2, stays_with_next=True)
    yield Block(Message("print.afterwards"), 18, gap=6, bold=True, stays_with_next=True)
    yield Block(variant.lesson, stays_with_next=True)
    for number, question in enumerate(variant.questions, 1):
        yield from theirs(Block(question.text, gap=ROOM_TO_WRITE, lead=f"{number}."))


def _set_up(rules: Rules) -> tuple[Text, Text]:
    counts = {"clue_tokens": rules.tokens_in_play, "lives": rules.lives}
    supplies = listed(tell_setting(key, count) for key, count in counts.items() if count)
    rest = sentences(
        Message("print.deal", count=rules.hand_size, players=rules.players),
        Message(f"print.hold.{rules.own_cards}"),
        Message("print.set-up", supplies=supplies),
    )
    return Message("print.set-up.lead"), rest


def _fitted(pages: Pages, blocks: list[Block]) -> list[Wrapped]:
    """A little smaller, if that keeps them to one page."""
    room = pages.h - 2 * MARGIN
    full_size = [_wrapped(pages, block, 1) for block in blocks]
    if _height(full_size) <= room:
        return full_size
    # Wrapping is slow. Smaller text shrinks both ways, so it saves at most the scale squared.
    for scale in (scale for scale in SMALLER if scale**2 * _height(full_size) <= room):
        if _height(smaller := [_wrapped(pages, block, scale) for block in blocks]) <= room:
            return smaller
    return full_size


def _wrapped(pages: Pages, block: Block, scale: float) -> Wrapped:
    block = block._replace(size=scale * block.size, gap=scale * block.gap)
    lead, text = pages.phrase(block.lead, bold=True), pages.phrase(block.text, bold=block.bold)
    indent = pages.width_of(lead, block.size) + AFTER_A_LEAD * block.size if lead.text else 0
    lines = pages.wrapped(text, block.size, pages.w - 2 * MARGIN, indent)
    return Wrapped(block, lead._replace(direction=text.direction), indent, lines)


def _height(paragraphs: list[Wrapped]) -> float:
    return sum(paragraph.height for paragraph in paragraphs)


def _kept_together(paragraphs: list[Wrapped]) -> Iterator[list[Wrapped]]:
    together = []
    for paragraph in paragraphs:
        together.append(paragraph)
        if not paragraph.block.stays_with_next:
            yield together
            together = []


def _draw(pages: Pages, paragraph: Wrapped, top: float) -> None:
    points = paragraph.block.size

    def place(line: Phrase, row: int, indent: float) -> None:
        x = MARGIN + indent
        if line.direction == TextDirection.RTL:
            x = pages.w - x - pages.width_of(line, points)
        pages.draw(line, x, top + points * (1 + row * LINE_HEIGHT), points)

    if paragraph.lead.text:
        place(paragraph.lead, 0, 0)
    for row, line in enumerate(paragraph.lines):
        place(line, row, 0 if row else paragraph.indent)


def _credit(pages: Pages) -> None:
    widest = pages.w - 2 * MARGIN
    pages.label(Message("print.credits"), pages.w / 2, pages.h - 12 * MM, 9, widest, GREY)
