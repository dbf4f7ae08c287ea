"""Rule sheets, in the form that boardgameBuilder saves. The rules are in their prose."""

from three_card_hanabi.play.variants.variant import BadVariant

# The title of a step that is a house rule word for word, even if it reads like a setting.
UP_TO_THE_PLAYERS = "Up to the players."


class BadSheet(BadVariant):
    """A sheet is of another game, contradicts itself, or asks for what cannot be played."""
