"""The printed game."""

CUT_CARDS = "Cut along the lines. Use thick paper, so that the cards do not show through."
TOKENS = "Tokens to cut out"
CLUE = "clue"
LIFE = "life"
MAT = "The rows"
MAT_NOTE = "Lay each colour's cards on its space, 1 first, each on top of the last."
SET_UP = (
    "Set up.",
    "Shuffle, and deal {hand} to each of the {players} players. Hold your cards facing away "
    "from you, and never look. The rest are the pile. Lay out {supplies}. The dealer starts, and "
    "play goes to the left.",
)
OTHER_LETTERS = (
    "Your sheet's title or questions have letters that this page cannot print, so ours stand in."
)
AFTERWARDS = "Afterwards, talk"
CREDITS = (
    "An unofficial cut-down of Hanabi by Antoine Bauza, after a rule sheet from boardgameBuilder."
)
UNKNOWN_PAPER = "there is no paper size called {name}. {suggestion}"
WRITTEN = "The game is in {file}. Print it at full size, on one side."
