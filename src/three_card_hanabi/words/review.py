"""Looking back at a game."""

SCORED = "You scored {score}."
ROWS_HELD = "The rows had reached {score}."
SO_FAR = "This game is unfinished, with {score} so far."
ALLOWED = "With every card known, this deal allowed {best}."
TOO_LARGE = "This game is too large to solve, so the deal's best score is left out."

FELL = "The best score in reach fell from {before} to {after}."
FITTED = "From {name}'s seat, that card fitted in {hands}."
NEEDED = "From {name}'s seat, that card was still needed in {hands}."
SOME_HANDS = "{count} of {all} possible hands"
THE_ONLY_HAND = "the only possible hand"
NO_HAND = "no possible hand"
VERDICTS = {
    "luck": ("Bad luck", "Going by the clues and the cards in sight, no move was clearly better."),
    "crossed": ("Crossed signals", "A clue had pointed to that card, so playing it was natural."),
    "silence": (
        "The price of silence",
        "With every card known, a clue only passes the turn. Your team had to spend turns telling.",
    ),
    "mistake": ("Worth a second look", "Even from that seat, {better} looked better."),
    "unjudged": ("Not judged", "There were too many possibilities to weigh it fairly."),
}
BETTER = {"play": "playing card {slot}", "discard": "discarding card {slot}", "clue": "a clue"}

# The words that show what a question is about.
TOPICS = {
    "silence": r"limit|restrict|silen|talk",
    "clicked": r"click|team|together",
    "hard": r"hard|difficult|clue",
}
NO_TOKENS = "Move {number}: {name} had no token left, and could see that {other}'s {card} fitted."
MISREAD = (
    "Move {number}: {name} pointed {other} to a card. It was {card}, and playing it cost a life."
)
TWO_PLAYS = "Move {number}: {name}'s clue to {other} led to two plays, {first} and {second}."
ONE_PLAY = "Move {number}: {name} gave a clue, and {other} answered it with {card}."
WATCHED = "Move {number}: {name} lost the last {card}, and the others could only watch."
