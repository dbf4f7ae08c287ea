"""What was made of a rule sheet, or why it is refused."""

FACTS = {
    "players": "the number of players",
    "colours": "the number of colours",
    "top": "the highest number",
    "hand_size": "the number of cards dealt to each player",
    "clue_tokens": "the number of clue tokens",
    "lives": "the number of lives",
    "ending": "the ending when the pile runs out",
    "cards": "the number of cards",
    "per_colour": "the number of cards in a colour",
    "each": "the number of copies",
    **{f"copies of {number}": f"the number of {number}s in a colour" for number in range(1, 10)},
}
MARKS = {
    "hidden": "that players cannot see their own cards",
    "clue": "how to give a clue",
    "rows": "that cards are played in order in a row for each colour",
    "discard": "that a discard wins a token back",
}
LINE = "Line {number}: {text}"

NO_STEPS = 'this is not a rule sheet: it has no steps under the heading "## How to play".'
ANOTHER_GAME = "this sheet seems to be of another game. It does not say {missing}."
MISSING = "this sheet does not give {missing}."
CONTRADICTS = "this sheet contradicts itself: {what} is both {one} and {other}."
SAYS_BOTH = 'this sheet contradicts itself: it says both "{one}" and "{other}".'
DOES_NOT_ADD_UP = (
    "this sheet contradicts itself: {what} is {stated}, but its colours and numbers make {made}."
)
NO_SUCH_NUMBER = (
    "this sheet contradicts itself: it names the number {number}, and its deck has none."
)
EXTRA_COLOUR = "this sheet contradicts itself: it has {colours}, but names {named}."
OUT_OF_RANGE = "{what} must be from {low} to {high}, not {value}."
ONLY_ONE = "this sheet has {number} in a rule that can only be played with one."
TOO_LONG = "a sheet can have up to {most:,} characters."
LINE_TOO_LONG = "a title or question can have up to {most} characters, and {text} has more."
TOO_MANY_QUESTIONS = "a sheet can have up to {most} questions."

NOT_UNDERSTOOD = "This was not understood, and will not be played. {line}"
STALE_SUMMARY = "This summary disagrees with the steps, and the steps were followed. {line}"
OTHER_COLOURS = "On screen the cards will be {ours}, in place of {theirs}."
NO_QUESTIONS = "This sheet has no questions, so ours will be asked."

ABOUT = "Read and write boardgameBuilder's rule sheets."
READ = "Say which rules a sheet describes."
WRITE = "Write a sheet for the chosen rules."
HELP = {"files": "Rule sheets.", "out": "The file to write. Without it: standard output."}
UNDERSTOOD = "Rules understood from {file}:"
USUALLY = "usually {value}"
QUESTIONS = "Questions:"
WRITTEN = "The sheet is in {file}."
