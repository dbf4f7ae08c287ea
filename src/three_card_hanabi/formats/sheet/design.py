"""What a sheet holds besides its game: its credit, and boardgameBuilder's blocks and feelings.

They travel as an excerpt of the sheet, from the one that is opened to the one that is saved.
"""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

# Each of boardgameBuilder's blocks: its label, its key, and its value for this game.
BLOCKS: list[tuple[str, str, Any]] = [
    ("Core mechanic", "core-mechanic", ["hand-management"]),
    ("Victory condition", "victory-condition", "shared-objective"),
    ("Player interaction", "player-interaction", "fully-cooperative"),
    ("Chance or skill", "chance-skill", "chance-with-mitigation"),
    ("Theme", "theme", "abstract"),
    ("Information visibility", "information", "hidden-hands"),
    ("Timing", "timing", ["take-turns"]),
]
CREDIT = {
    "From": "Hanabi, a cooperative card game",
    "Made by": "Antoine Bauza, who designed Hanabi",
}
STATE = {
    **{key: [] for key in ("chosenFeelings", "previousFeelings", "turnHistory")},
    **{key: {} for key in ("previousMechanics", "answers", "tests")},
    "turnNumber": 0,
    "locked": False,
}
LABELS = "|".join([*CREDIT, *(label for label, _, _ in BLOCKS)])
LABELLED = re.compile(rf"(?m)^[-*•] ({LABELS}): ([^`\n]+)$")
SOURCES = re.compile(r"(?mi)^## (?:Where the rules are written down|Credits?)$([^#`]*)(?=^#|^`|\Z)")
FENCED = re.compile(r"(?ms)^```json$(.*?)(?:^```|\Z)")


class Design(NamedTuple):
    lines: dict[str, str]  # The credit and the blocks, by their labels.
    sources: str
    state: str  # As JSON, on one line.


def excerpt(sheet: str) -> str:
    sheet = "\n".join(line.rstrip() for line in sheet.splitlines())
    found = (match[0] for part in (LABELLED, SOURCES, FENCED) for match in part.finditer(sheet))
    return "\n".join(found)


def design_of(sheet: str, *, open_hands: bool) -> Design:
    """Ours fills any gap, and the Information block follows the rules."""
    kept, saved = excerpt(sheet), {}
    with suppress(ValueError, IndexError, RecursionError):
        saved = json.loads(FENCED.findall(kept)[0])
    if not (isinstance(saved, dict) and isinstance(saved.get("mechanics"), dict)):
        saved = {"mechanics": {}}
    mechanics = {key: value for _, key, value in BLOCKS} | saved["mechanics"]
    lines = dict(LABELLED.findall(kept))
    if open_hands != (mechanics["information"] == "full-information"):
        mechanics["information"] = "full-information" if open_hands else "hidden-hands"
        lines.pop("Information visibility", None)
    blocks = {label: _in_words(mechanics[key]) for label, key, _ in BLOCKS}
    state = json.dumps({"mechanics": {}} | STATE | saved | {"mechanics": mechanics})
    sources = "\n".join(text.strip() for text in SOURCES.findall(kept)).strip()
    return Design(CREDIT | blocks | lines, sources, state.replace("`", r"\u0060"))


def _in_words(value: object) -> str:
    names = value if isinstance(value, list) else [value or "none"]
    return ", ".join(" ".join(re.findall(r"\w+", str(name))) for name in names)
