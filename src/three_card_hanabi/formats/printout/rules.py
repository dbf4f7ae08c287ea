"""The first page: how to play, the house rules, and the questions for afterwards."""

from collections.abc import Iterator
from typing import NamedTuple

from reportlab.lib.colors import grey
from reportlab.lib.units import mm

from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.story import TITLE, tell_setting
from three_card_hanabi.formats.printout.pages import Pages
from three_card_hanabi.formats.printout.paragraph import Paragraph, width_of
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, Text, listed, sentences

MARGIN = 17 * mm
LINE_HEIGHT = 1.4  # Of the font's size.
SCALES = (1, 0.96, 0.92, 0.88, 0.84, 0.8)
ROOM_TO_WRITE = 44


class Block(NamedTuple):
    """Its sizes are in points."""

    paragraph: Paragraph
    size: float = 12.5
    gap: float = 9
    stays_with_next: bool = False

    def height(self, width: float, scale: float) -> float:
        lines = self.paragraph.lines(width / (scale * self.size))
        return scale * (len(lines) * LINE_HEIGHT * self.size + self.gap)


def draw_rules(pages: Pages, variant: Variant) -> None:
    """A little smaller, if that keeps them to one page."""
    blocks = list(_blocks(pages, variant))
    width, top = pages.width - 2 * MARGIN, pages.height - MARGIN

    def fit(blocks: list[Block], scale: float, y: float) -> bool:
        return sum(it.height(width, scale) for it in blocks) <= y - MARGIN

    scale, y = next((it for it in SCALES if fit(blocks, it, top)), 1), top
    for together in _kept_together(blocks):
        if not fit(together, scale, y) and y != top:
            _end_page(pages)
            y = top
        for block in together:
            _draw(pages, block.paragraph, y, scale * block.size)
            y -= block.height(width, scale)
    _end_page(pages)


def _blocks(pages: Pages, variant: Variant) -> Iterator[Block]:
    def theirs(block: Block) -> Iterator[Block]:
        if block.paragraph.lacks_letters:
            yield block._replace(gap=2, stays_with_next=True)
            yield Block(pages.paragraph(Message("print.write-it-here")), 9, block.gap + 26)
        else:
            yield block

    yield from theirs(Block(pages.paragraph(bold=variant.title or TITLE), 22, gap=12))
    for lead, rest in [_set_up(variant.rules), *variant.how_to_play]:
        yield Block(pages.paragraph(rest, bold=lead))
    if variant.house_rules:
        yield Block(pages.paragraph(bold=Message("house-rules")), gap=4, stays_with_next=True)
    for rule in variant.house_rules:
        yield from theirs(Block(pages.paragraph(rule, bold="•"), gap=4))
    yield Block(pages.paragraph(), 8, gap=0, stays_with_next=True)
    yield Block(pages.paragraph(bold=Message("print.afterwards")), 18, 6, stays_with_next=True)
    yield Block(pages.paragraph(variant.lesson), stays_with_next=True)
    for number, question in enumerate(variant.questions, 1):
        numbered = pages.paragraph(question.text, bold=f"{number}.")
        yield from theirs(Block(numbered, gap=ROOM_TO_WRITE))


def _set_up(rules: Rules) -> tuple[Text, Text]:
    counts = {"clue_tokens": rules.tokens_in_play, "lives": rules.lives}
    supplies = listed(tell_setting(key, count) for key, count in counts.items() if count)
    rest = sentences(
        Message("print.deal", count=rules.hand_size, players=rules.players),
        Message(f"print.hold.{rules.own_cards}"),
        Message("print.set-up", supplies=supplies),
    )
    return Message("print.set-up.lead"), rest


def _kept_together(blocks: list[Block]) -> Iterator[list[Block]]:
    together = []
    for block in blocks:
        together.append(block)
        if not block.stays_with_next:
            yield together
            together = []


def _draw(pages: Pages, paragraph: Paragraph, top: float, points: float) -> None:
    for row, line in enumerate(paragraph.lines((pages.width - 2 * MARGIN) / points)):
        x = pages.width - MARGIN - points * width_of(line) if paragraph.right_to_left else MARGIN
        pages.write(line, x, top - points * (1 + row * LINE_HEIGHT), points)


def _end_page(pages: Pages) -> None:
    widest = pages.width - 2 * MARGIN
    pages.label(Message("print.credits"), pages.width / 2, 12 * mm, 9, widest, grey)
    pages.showPage()
