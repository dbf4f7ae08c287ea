"""Rule sheets, in the form that boardgameBuilder saves. The rules are in their prose."""

from three_card_hanabi.play.setup import BadSetup


class BadSheet(BadSetup):
    """A sheet is of another game, contradicts itself, or leaves something out."""
