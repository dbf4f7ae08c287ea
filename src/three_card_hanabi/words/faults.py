"""Why a card, setting, move or file is refused. Each may follow a place, as in "move 7: …"."""

AT_MOVE = "move {number}: {reason}"

NOT_A_CARD = "{text} is not a card. Write a colour and a number, such as R1 or red 1."
BAD_DECK = "the deck does not fit the rules: {faults}."
CARD_MISSING = "{card} is missing"
CARD_REPEATED = "{card} is repeated ({count} copies, not {copies})"
CARD_FOREIGN = "{card} is not in this game"

UNKNOWN_SETTING = "there is no setting called {key}. {suggestion}"
UNKNOWN_PRESET = "there is no preset called {name}. {suggestion}"
SETTING_TWICE = "{key} is given twice."
NOT_IN_RANGE = "{key} must be a whole number from {low} to {high}, not {value}."
NOT_A_SWITCH = "{key} must be true or false, not {value}."
NOT_AN_ENDING = "ending must be {endings}, not {value}."
BAD_COPIES = (
    "copies must list 1 to {numbers} numbers with 1 to {copies} copies each, "
    "such as [3,2,2,2,1], not {value}."
)
DECK_TOO_SMALL = (
    "{players} players with {hand} each need {needed} cards, but the deck has {size}. "
    "Add colours or copies, or deal fewer cards."
)
NOT_A_RULE = "--rule takes KEY=VALUE, such as clue_tokens=3, not {text}."

NOT_A_MOVE = '{text} is not a move. Write "play a", "discard b", "clue 2 red" or "clue 3 1".'
GAME_OVER = "the game is over."
NOT_YOUR_TURN = "it is not your turn yet."
NO_SUCH_SEAT = "there is no seat {seat}. The seats are 1 to {players}."
NO_SUCH_SLOT = "seat {seat} has no card in slot {slot}. It can choose {slots}."
TOKENS_FULL = "these rules allow no discard while all the clue tokens are in the middle."
NO_DISCARDS = "these rules allow no discard, because there is no clue token to win back."
NO_TOKENS = "there are no clue tokens left. A discard wins one back."
NO_CLUES = "these rules have no clue tokens, so nobody can give a clue."
CLUE_TO_SELF = "seat {seat} cannot give a clue to itself. Choose a teammate."
NOT_IN_GAME = "this game has no {about} cards."
EMPTY_HAND = "seat {seat} has no cards left to give a clue about."
EMPTY_CLUE = "seat {seat} holds no {about} card, so that clue is not allowed. It holds {held}."
NUMBERED = "number {number}"

NOT_JSON = "this is not JSON: {reason} at line {line}, column {column}."
WORD_PROCESSED = "a word processor has put a curly quote or a no-break space"
JSON_TOO_DEEP = "this JSON is nested too deeply: the limit is {most} levels."
NUMBER_TOO_LONG = "this JSON holds a number thousands of digits long."
LINK = "this is a link, not a game. Open it in a browser, and save the game's record as a file."
NOT_A_RECORD = 'a record is a JSON object with "deck" and "moves".'
FIELD_MISSING = 'the record has no "{field}".'
FIELD_MISSPELT = "a record has no field called {field}. {suggestion}"
FIELD_SHAPE = '"{field}" must be {shape}, not {value}.'
SHAPES = {
    "format": "a whole number from 1",
    "rules": "an object of settings",
    "players": "a list of names",
    "deck": "a list of cards",
    "moves": "a list of moves",
    "stopped": "true or false",
    "forfeited": "true or false",
}
NEWER_FORMAT = (
    "this record is in format {found}, and this version reads up to format {known}. "
    "Upgrade Three-card Hanabi to open it."
)
WRONG_PLAYER_COUNT = 'the rules seat {players}, but "players" names {names}.'

UNREADABLE = "cannot be read: {reason}."
FILE_TOO_BIG = "this file is over {megabytes} MB, far more than any record or sheet."
FILE_EMPTY = "this file is empty."
NOT_TEXT = "this is not a text file."
