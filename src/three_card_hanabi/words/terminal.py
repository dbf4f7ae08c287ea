"""What the commands say."""

ABOUT = (
    "Three-card Hanabi: a six-minute cooperative card game. With no command, it opens the game "
    "in your browser, and takes the options of serve."
)
SERVE = "Open the game in your browser."
REPLAY = "Tell recorded games, move by move."
HINT = "Suggest the next move of each unfinished game, for the seat on turn."
PLAY = "Play in the terminal, with bots."
PRINT = "Write the game as a PDF: rules, a mat, tokens, and cards to cut out."
HELP = {
    "teammate": "The bot to play with.",
    "deal": "The same seed gives the same deal.",
    "review": "Add the deal's best score, where it slipped, and moments to talk about.",
    "pdf": "The file to write.",
    "paper": "a4 or letter.",
    "bot": "The bot to ask.",
    "seed": "For a bot that rolls dice.",
    "port": "The port to listen on. Without it: {port}, or the next that is free.",
    "data": "The folder that keeps the tables. Without it: your own data folder.",
    "lan": "Let in phones and computers on this network.",
    "no_browser": "Do not open the browser.",
    "preset": "The rules to start from: sheet or classic.",
    "sheet": "Take the rules, title and questions from this boardgameBuilder sheet.",
    "rule": "Change one setting, such as clue_tokens=3. Repeat it for more.",
    "files": "Records of games, or hanab.live exports.",
    "json": "Print one JSON object a line.",
}

REFUSED = "hanabi: {fault}"
NO_OUTPUT = "cannot write the output: {reason}."
IN_FILE = "{file}: {fault}"
AT_MOVE_IN_FILE = "{file}, {fault}"
PRESET_AND_SHEET = "give --preset or --sheet, but not both."
MANY_SHEETS = "--sheet takes one file, but {pattern} matches {count}."
UNDERSTOOD = "Rules understood: {changes}; and otherwise the usual ones."
UNDERSTOOD_AS_USUAL = "Rules understood: the usual ones."

READY = "Three-card Hanabi is ready at {address}"
PORT_TAKEN = "Port {wanted} is busy, so this is on port {port}."
ONLY_HERE = "Only this computer can reach it. To let in friends' phones, start it with --lan."
FOR_PHONES = "Phones on this network can scan the code, or open {address}"
OTHER_ADDRESSES = "If that does not open, try {addresses}"
NO_NETWORK = "This computer is on no network, so no phone can reach it yet."
KEPT_IN = "Tables are kept in {folder}. Press Ctrl-C to stop."
PORT_BUSY = "port {port} is busy. Stop the program that is using it, or choose another with --port."
CANNOT_LISTEN = "cannot listen on port {port}: {reason}. Choose another with --port."

HINTED = "{file}: {move}. {why}"
DEALT = "{name} holds "
HOUSE_RULES = "Rules changed from the sheet: {settings}."
COLUMNS = ("", "Move", "Drew", "Tokens", "Lives", "Score")
SCORE = "Score: {score} out of {most}."
UNFINISHED = "The game is not over: {name} is to move."

IN_REACH = "Best score in reach, move by move: {scores}"
FALL = "Move {number}: {title}"

WELCOME = (
    'Type "play a", "discard b" or "clue comet red". Short forms such as "p a" and "comet 1" work. '
    'Also: "hint", "help" and "quit".'
)
CLUE_VERBS = ("clue", "tell")
FILLERS = ("card", "my", "about", "seat", "the", "number", "s")
NOT_UNDERSTOOD = '{text} is not a move. Try "play a", "discard b" or "clue comet red".'
PROMPT = "Your move: "
GOODBYE = "\nGoodbye."
PLAYER = "Player"
