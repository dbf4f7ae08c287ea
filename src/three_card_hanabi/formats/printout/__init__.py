"""The game on paper: rules, tokens, a mat and cards, in the reader's language."""

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.engine.story import TITLE
from three_card_hanabi.formats.printout.pages import Pages
from three_card_hanabi.formats.printout.pieces import draw_cards, draw_mat_and_tokens
from three_card_hanabi.formats.printout.rules import draw_rules
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.text import Message, language_for, quoted, suggestion

PAPERS = ("a4", "letter")


def printout(variant: Variant, paper: str, language: str = "en") -> bytes:
    """A PDF. `language` is a tag, such as "de"."""
    if (size := paper.strip().lower()) not in PAPERS:
        hint = suggestion(paper.lower(), PAPERS)
        raise HanabiError(Message("print.unknown-paper", name=quoted(paper), suggestion=hint))
    pages = Pages(size, language_for(language))
    if pages.phrase(Message("print.credits")).lacks_letters:
        raise HanabiError(Message("print.not-this-language"))
    pages.set_title(pages.translated(variant.title or TITLE))
    draw_rules(pages, variant)
    draw_mat_and_tokens(pages, variant.rules)
    draw_cards(pages, variant.rules)
    return bytes(pages.output())
