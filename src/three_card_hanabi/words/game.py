"""The game, told to people."""

TITLE = "Three-card Hanabi"
COLOURS = {
    "red": "red",
    "blue": "blue",
    "green": "green",
    "yellow": "yellow",
    "purple": "purple",
    "teal": "teal",
}
CARD = "{colour} {number}"
CARDS = ("{n} card", "{n} cards")
TOKENS = ("{n} clue token", "{n} clue tokens")
LIVES = ("{n} life", "{n} lives")
SEAT = "Seat {seat}"
A_SEAT = r"\b[Ss]eat (\d)"
YOU = "You"
TO_YOU = "you"

PLAYED = "{who} played {card}."
MISPLAYED = "{who} tried {card}. It did not fit: a life is lost."
DISCARDED = "{who} discarded {card}."
CLUED = "{who} told {whom}: {what}."
ARE_COLOUR = ("card {slots} is {about}", "cards {slots} are {about}")
ARE_NUMBER = ("card {slots} is a {about}", "cards {slots} are {about}s")
NONE_IS_COLOUR = "no card is {about}"
NONE_IS_NUMBER = "no card is a {about}"

ROWS_LABEL = "Rows"
DISCARDS_LABEL = "Discards"
COUNTS = "Score {score} of {most}   Clue tokens {tokens}   Lives {lives}   Pile {pile}"
TOLD = " (told {known})"
LAST_ROUND = "Last round. Turns left: {turns}."

REASONS = {
    "no-lives": "The last life was lost.",
    "rows-complete": "Every row is complete.",
    "last-round": "The pile ran out, and everyone had one more turn.",
    "hands-empty": "Every card has been played or discarded.",
    "stopped": "The game was stopped early.",
    "forfeited": "The game was given up, which scores 0.",
}
ZEROED = "Under these rules, that makes the score 0."

LESSON = (
    "You could see every hand but your own, and could say almost nothing. "
    "Take that limit away and there is little left to play: "
    "a limit on talking can be the whole game."
)
QUESTIONS = (
    "At what point was it hard to give a clue?",
    "At what point did you start to think as one team?",
    "Was the limit on talking in your way, or was it the reason to play?",
)

ROWS = (
    "Build the rows together.",
    "Each colour counts up from 1 to {top}, and each card in a row scores a point. "
    "You see every hand but your own.",
)
ONE_OF_EACH = " There is only one of each card."
CLUE = (
    "On your turn, give a clue.",
    "It costs a token. Name one colour or number to a teammate, and mark all such cards in "
    "their hand.",
)
EMPTY_CLUES = " It may be one that they do not hold."
MISPLAY = "If it is not next in its row, it is lost, and so is a life. The team has {lives}."
PLAY = ("Or play a card.", MISPLAY)
ROW_REWARD = " Finishing a row wins a token back."
DISCARD = ("Or discard one,", "to win a token back. After a play or a discard, you draw.")
NOT_WHEN_FULL = " You may not discard while every token is in."
ENDS = {
    "one-more-turn": (
        "It ends",
        "when the last life is lost, or one round after the pile runs out. "
        "That leaves time to score {most} at most.",
    ),
    "play-out": ("It ends", "when the last life is lost, or every hand is empty."),
}
ZERO = " Losing the last life scores 0."
SILENCE = ("No talking.", "The clues are all that you may say. That limit is the game.")
# For rules with no clue tokens.
PLAY_FIRST = ("On your turn, play a card.", MISPLAY)
DISCARD_FOR_NOTHING = ("Or discard one.", "After a play or a discard, you draw.")
NO_DISCARD = ("Then draw.", "You may not discard.")
UTTER_SILENCE = ("No talking.", "These rules have no clues, so you may say nothing at all.")

WAS_TOLD = "You were told that it is {about}."
NOT_MARKED = "A clue about {about} did not mark it."
A_NUMBER = "a {number}"
IS_IN_A_ROW = "it is in its row"
IS_DISCARDED = "it is in the discards"
IS_HELD = "{name} holds it"
IN_SIGHT = "In sight: {places}."
NEEDED_ELSEWHERE = "Another of your cards must be that one, or would have nothing left to be."
