"""A class's results, as a spreadsheet."""

COLUMNS = ("Round", "Changed rules", "Table", "Cards", "Score", "Out of", "Deal's best", "Name")
CARDS = {False: "screen", True: "paper"}
ASKED_AGAIN = "{question} ({count})"
