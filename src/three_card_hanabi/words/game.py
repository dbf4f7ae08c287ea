"""The game, told to people."""

COLOURS = {
    "red": "red",
    "blue": "blue",
    "green": "green",
    "yellow": "yellow",
    "purple": "purple",
    "teal": "teal",
}
CARD = "{colour} {number}"
SEAT = "Seat {seat}"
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

REASONS = {
    "no-lives": "The last life was lost.",
    "rows-complete": "Every row is complete.",
    "last-round": "The pile ran out, and everyone had one more turn.",
    "hands-empty": "Every card has been played or discarded.",
    "stopped": "The game was stopped early.",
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
