"""Why a hanab.live export is refused."""

VARIANT = 'this hanab.live game uses the variant {name}. Only "No Variant" can be replayed.'
OPTION = "this hanab.live game uses the option {name}, which cannot be replayed."
LINK = (
    "this is a link to hanab.live, not the game itself. To get its export, open "
    "hanab.live/export/ followed by the game's number, and save that page as a file."
)
OLD_FORMAT = (
    "this is hanab.live's older format, whose actions are numbered differently. Export the game "
    "again: open hanab.live/export/ followed by the game's number, and save that page as a file."
)
MISSHAPEN = "this looks like a hanab.live export, but {field} is wrong: {reason}."
NOT_AN_OBJECT = "input should be an object"
NO_STARTER = "startingPlayer is {number}, but the players count from 0 to {last}."
DECK_PLAY = "this plays the pile's last card, by the option deckPlays, which cannot be replayed."
NOT_HELD = "the player on turn does not hold card {number} of the deck."
NO_TARGET = "there is no player {number}. They count from 0 to {last}."
NO_SUIT = "there is no suit {number}. They count from 0 to {last}."
