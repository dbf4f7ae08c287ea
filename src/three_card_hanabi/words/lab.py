"""What the lab says."""

BOUNDS = {"known-deck": "Known deck", "open-hands": "Open hands"}

SIMULATE = "Play many games with copies of one bot, and show their scores."
SOLVE = "Find the best that can be scored: on one deck, or on average over every deal."
SWEEP = "Measure the bots and the bounds over a grid of settings."
HELP = {
    "bot": "A built-in bot, or your own as module:Class.",
    "bots": "A bot to measure. Repeat it for more. Without it: every honest built-in bot.",
    "games": "How many games each bot plays.",
    "seed": "The same seed gives every bot the same deals.",
    "jobs": "How many cores to use. Without it: all of them.",
    "save": "Write a record of each game into this folder.",
    "bound": "known-deck: everyone knows every card. open-hands: all but the pile.",
    "deck": "Solve this deck, listed top first, such as R1,B2,G3,...",
    "vary": "A setting and its values, such as clue_tokens=2,3,4. Repeat it for a grid.",
    "out": "The folder for the CSV and plots. Run the same sweep again to resume it.",
    "scheduler": "The address of a Dask scheduler to run it on.",
}

BOUND_OR_DECK = "give either --bound known-deck, --bound open-hands, or --deck R1,B2,..."
UNKNOWN_BOUND = "there is no bound called {name}. {suggestion}"
NOT_VARIED = "--vary takes KEY=A,B,C, such as clue_tokens=2,3,4, not {text}."
GRID_TOO_BIG = "that grid has {count:,} rule sets, and a sweep takes up to {most:,}."
CANNOT_WRITE = "cannot write {path}: {reason}."
FOLDER_NOT_EMPTY = "{folder} already holds records. Save into a new folder, so that none is lost."
WORKER_DIED = "a worker process died, perhaps for want of memory."
NO_DASK = '--scheduler needs Dask: pip install "three-card-hanabi[dask]".'
NO_SCHEDULER = "cannot reach a Dask scheduler at {address}."
OPEN_HANDS_TOO_BIG = (
    "the open-hands bound is out of reach for these rules: they have too many positions, and it "
    "cannot be sampled. --bound known-deck gives a ceiling above it."
)
SEARCH_TOO_BIG = "the best score is out of reach: the search of one deal grew too large."
DECK_TOO_BIG = "these rules are too large to solve: the limit is {most} cards and {most} moves."
ESTIMATING = "These rules have too many deals to solve exactly, so this will be an estimate."

GAMES = ("{n:,} game", "{n:,} games")
MOVES = ("{n:,} move", "{n:,} moves")
SIMULATED = "{bot}: mean {mean} out of {most}, over {games}"
SPEED = "{moves} in {seconds:.2f} s, {where}."
WHERE = {"kernel": "in the kernel", "engine": "on the engine"}
TOO_BIG_FOR_KERNEL = "These rules are too large for the kernel, so they ran on the engine."
EXACT = "{bound}: mean {mean:.6f} out of {most}, exactly."
ESTIMATE = "{bound}: about {mean} out of {most}. This is an estimate, from {games:,} deals."
BEST_SCORE = "With every card known, this deal allows {score}. One way to get there:"
ERRORS = "± is one standard error, and marks every figure that is not exact."
OUT_OF_REACH = "out of reach"
RESUMING = "Rule sets already in {folder}: {done} of {count}."
WRITTEN = "The CSV and plots are in {folder}."
MEAN_SCORE = "Mean score"
PLOT_NOTE = (
    "Hollow points are sampled, with bars of two standard errors.\n"
    "× marks a bot that cheats, or fell back on simple."
)
NOT_A_COUNT = "{name} must be a whole number from {least}."
