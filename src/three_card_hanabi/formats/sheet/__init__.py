"""Rule sheets, in the form that boardgameBuilder saves. The rules are in their prose."""
