"""The bots' names at a table, and the reasons that they give."""

NAMES = ("Comet", "Sparkler", "Rocket", "Pinwheel", "Lantern")

BY_CHANCE = "It is a legal move, picked at random."
CERTAIN = "Whichever card this is, it fits."
CALLED = "A clue pointed to this card, and it could fit."
CALL = "Seat {seat} holds {card}, which will fit by their turn."
GAMBLE = "The chance that this card fits is {chance:.0%}, and it is worth a try."
LEAST_NEEDED = "This is the card least likely to be needed."
HARMLESS = "There is nothing to play, and this clue asks for no play."
FORCED = "The rules allow no discard now, and this card is the likeliest to fit."

NO_MODULE = "cannot load the bot {name}: {fault}"
NOT_A_BOT = "{name} is not a class with a choose(view) method."
FAILED = "{name} failed in game {game}, {fault}"
RAISED = "move {number}: {fault}"
EXCEPTION = "{kind}: {message} ({file}, line {line})"
