"""Each setting with its value, as a phrase."""

from three_card_hanabi.words.game import CARDS, LIVES, TOKENS
from three_card_hanabi.words.sheet_text import COLOURS

COUNTS = {
    "players": ("{n} player", "{n} players"),
    "colours": COLOURS,
    "hand_size": (f"{CARDS[0]} in a hand", f"{CARDS[1]} in a hand"),
    "clue_tokens": TOKENS,
    "lives": LIVES,
}
COPIES = "{counts} in each colour"
CHOICES: dict[str, dict[bool | str, str]] = {
    "discard_at_full_tokens": {
        True: "you may discard with every token in",
        False: "you may not discard with every token in",
    },
    "token_for_finished_row": {
        True: "a finished row wins a token back",
        False: "a finished row wins no token",
    },
    "empty_clues": {True: "a clue may mark no card", False: "a clue must mark a card"},
    "zero_on_last_life": {
        True: "losing the last life scores 0",
        False: "losing the last life keeps the score",
    },
    "ending": {
        "one-more-turn": "one more turn each when the pile runs out",
        "play-out": "play goes on until every hand is empty",
    },
}
