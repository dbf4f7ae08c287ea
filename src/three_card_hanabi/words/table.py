"""Why a table refuses a request. Each key is the error's code."""

REFUSALS = {
    "bad-code": "{text} is not a table code. A code is six digits, such as 472 913.",
    "no-table": "there is no table {code}. Check the digits with whoever started it.",
    "no-name": "type a name, so that your team knows who is who.",
    "long-name": "a name can have up to {most} characters, and {name} has more.",
    "bad-name": "that cannot hold the hidden character {character}.",
    "table-full": "every seat at this table is taken.",
    "no-key": "this needs a seat's key, sent as Authorization: Bearer KEY.",
    "wrong-key": "that key holds no seat at this table. The seat may have moved to another device.",
    "not-dealt": "the cards are dealt once every seat is taken.",
    "dealt": "the cards have been dealt, so the seats are settled.",
    "not-over": "the game is not over yet.",
    "game-over": "the game is over.",
    "not-your-turn": "it is not your turn yet.",
    "stale-turn": "that move was for turn {turn}, but the game is at turn {now}.",
    "stale-game": "that was meant for game {game}, but the table is on game {now}.",
    "no-seat": "nobody is sitting in seat {seat}.",
    "not-away": "{name} is still here.",
    "not-your-seat": "only its owner can take a seat back.",
    "bot-is-playing": "a bot is playing for you. Take your seat back first.",
    "dead-link": "this link has been used or has run out. Make a new one on the other device.",
    "off-script": "in this lesson, follow the tip.",
    "no-hints": "hints are for your own turn, in games with bots outside a class.",
    "long-answer": "an answer can have up to {most} characters.",
    "no-question": "the questions are numbered from 0 to {last}.",
    "sealed": "that waits until the teacher ends the round.",
    "in-class": "in a class, the teacher arranges the seats and the games.",
    "no-review": "there is no review at this link. It may have been deleted with its class.",
    "no-turn": "that game cannot be played on from there.",
    "no-class": "there is no class {code}. It may have been deleted.",
    "not-teacher": "only the teacher's secret link can do that.",
    "not-in-class": (
        "you are not in this class. Your seat may have moved to another device, "
        "or the teacher may have removed you."
    ),
    "not-paper": "only a table that joined with paper cards can enter a score.",
    "bad-score": "under this round's rules, a score is from 0 to {most}.",
    "class-full": "a class holds up to {most} students.",
    "no-student": "there is no such student in this class.",
    "name-taken": "{name} is already in this class.",
    "no-claim": "nobody is asking for a seat with that number now.",
    "claim-refused": "the teacher did not give you that seat.",
    "no-students": "nobody has joined yet.",
    "no-group": "that student cannot sit at that table.",
    "not-threes": "a class sits in threes, so a round cannot change players.",
    "no-round": "that round has not started yet.",
    "round-running": "a round is being played. End it first.",
    "too-many-rounds": "a class can play up to {most} rounds.",
    "busy": "the server is too busy for that. Try again in a minute.",
    "too-many-guesses": "too many wrong codes have come from your network. Wait a minute.",
    "too-many-sockets": "the server has too many connections. Try again in a minute.",
    "too-large": "that is over the limit of {most:,} KB.",
    "too-slow": "that took over {most} seconds to arrive.",
    "other-site": "a page of another site may not use this server.",
    "server-full": "this server holds all that it can, so nothing new can be started.",
    "not-saved": "the server could not save that, so nothing has changed: {reason}.",
    "damaged": "the server cannot read that: {reason}.",
}

SAME_NAME = "{name} {count}"

BAD_FIELD = "{field}: {reason}."
NOT_AN_OBJECT = "send a JSON object, with Content-Type: application/json."
BAD_HOST = "the Host header is not a host name."
NO_GREETING = 'the first message must be {"key": KEY}, with null for a visitor.'
NO_ROUTE = "{reason}: {method} {path}."

CANNOT_USE_FOLDER = "cannot keep tables in {folder}: {reason}. Choose another folder with --data."
FOLDER_IN_USE = (
    "another Three-card Hanabi is already running on {folder}. "
    "Use that one, stop it, or choose another folder with --data."
)
DAMAGED = "cannot open {file}: {reason}. It was left as it is. Move it away, or use --data."
NOT_OURS = "it is damaged, or belongs to another program"
NOT_WHOLE = "the database is damaged"
FAILING = "Trouble with {file}: {reason}. Moves that cannot be saved will be refused."
UNREADABLE_CLASS = "Class {code} is due to be deleted, but cannot be read. It was left as it is."
NEWER = (
    "{file} is in format {found}, and this version reads up to format {known}. "
    "It was left as it is. Upgrade Three-card Hanabi to open it."
)
