"""The bots' names at a table, and the reasons that they give."""

NAMES = ("Comet", "Sparkler", "Rocket", "Pinwheel", "Lantern", "Ember")

BY_CHANCE = "It is a legal move, picked at random."
STAND_BY = "The bot failed to choose, so a legal move was made for it."
CERTAIN = "Whichever card this is, it fits."
CALLED = "A clue pointed to this card, and it could fit."
CALL = "Seat {seat} holds {card}, which will fit by their turn."
GAMBLE = "The chance that this card fits is {chance:.0%}, and it is worth a try."
LEAST_NEEDED = "This is the card least likely to be needed."
HARMLESS = "There is nothing to play, and this clue asks for no play."
FORCED = "The rules allow no discard now, and this card is the likeliest to fit."

SURE = "From the clues and the cards in sight, this card fits."
ANSWERED = "A clue called for this card. The chance that it fits is {chance}."
WORTH_IT = "The chance that this card fits is {chance}, and that is worth the risk."
LAST_CHANCE = "This is its last turn, and the chance that this card fits is {chance}."
HOPELESS = "This card will not fit, but no other move looks better."
DEAD = "From the clues and the cards in sight, this card can never score."
CHEAPEST = "Nothing looks better than a discard. The chance that this card is useless is {chance}."
CALLS_FOR = "Seat {seat} holds {card}, which will fit by their turn. This clue calls for it."
INFORMS = "Seat {seat} holds {card}, which is still needed. This clue calls for no play."
WAITS = "This clue calls for no play, and passes the turn without spending a card."
CODE = (
    "A code: seat {one}'s hand is in group {first} of 8, and seat {other}'s in group {second}. "
    "Each sees the other's, and so narrows down their own."
)
CODE_FOR_ONE = "A code for the last player: seat {seat}'s hand is in group {group} of 8."
PERFECT = "Cheating: with every hand in sight, this move leads to the best average, {mean:.2f}."

FALLS_BACK = "{bot} has not learned these rules, so it plays as simple does."
CHEATS = "{bot} cheats: it sees its own cards."
NO_YARDSTICK = "these rules are too large for open-hands to play exactly."
GAME_OVER = "the game is over, so there is no move to make."
NO_MODULE = "cannot load the bot {name}: {fault}"
NOT_A_BOT = "{name} is not a class with a choose(view) method."
FAILED = "{name} failed in game {game}, {fault}"
EXCEPTION = "{kind}: {message} ({file}, line {line})"
