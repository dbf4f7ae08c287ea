"""The guided game's tips, by the turn on which each is shown."""

TIPS = {
    0: "You see every hand but your own. Rows start at 1, and Comet holds red 1. "
    "Tap that card, and give the clue “red”.",
    3: "Comet took your clue. Now Sparkler has told you that card B is blue: "
    "most likely blue 1. Tap it and play it.",
    6: "No clue tokens are left, and a discard wins one back. "
    "Card A is a 4, a long way from fitting. Discard it.",
    9: "Your go. The red row is up to 1, and Sparkler says that card A is red. What would you do?",
    12: "The pile is empty, so this is the last round: one more turn each. Make that clue count.",
}
SCRIPTED = "This move is part of the lesson."
OFF_SCRIPT = "In this lesson, follow the tip: tap what is glowing."
