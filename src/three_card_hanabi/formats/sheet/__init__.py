"""Rule sheets, in the form that boardgameBuilder saves. The rules are in their prose."""

from three_card_hanabi.play.variants.variant import BadVariant


class BadSheet(BadVariant):
    """A sheet is of another game, contradicts itself, or leaves something out."""
