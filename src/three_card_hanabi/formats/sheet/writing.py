"""A sheet for any rules, in our own words, that boardgameBuilder opens and `read_sheet` reads."""

import json
import re

from three_card_hanabi.engine import Rules
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.words import sheet_text as words
from three_card_hanabi.words.game import CARDS, COLOURS, LIVES, TITLE, TOKENS
from three_card_hanabi.words.grammar import counted, listed

# boardgameBuilder's design blocks: each one's label, its key, and its value for this game.
BLOCKS = [
    ("Core mechanic", "core-mechanic", ["hand-management"]),
    ("Victory condition", "victory-condition", "shared-objective"),
    ("Player interaction", "player-interaction", "fully-cooperative"),
    ("Chance or skill", "chance-skill", "chance-with-mitigation"),
    ("Theme", "theme", "abstract"),
    ("Information visibility", "information", "hidden-hands"),
    ("Timing", "timing", ["take-turns"]),
]
STATE = {
    "mechanics": {key: value for _, key, value in BLOCKS},
    **{key: [] for key in ("chosenFeelings", "previousFeelings", "turnHistory")},
    **{key: {} for key in ("previousMechanics", "answers", "tests")},
    "turnNumber": 0,
    "locked": False,
}
TURNS_A_MINUTE = (2.3, 1.8)  # So that the usual game takes its usual six to eight minutes.


def write_sheet(sheet: Setup) -> bytes:
    """Bytes, because boardgameBuilder needs LF line ends and nothing after the last fence."""
    rules = sheet.rules
    turns = 1.5 * (rules.pile_size + rules.players)
    quickest, slowest = (round(turns / pace) for pace in TURNS_A_MINUTE)
    facts = {
        "players": rules.players,
        "cards": len(rules.cards),
        "hand": counted(rules.hand_size, CARDS),
        "colours": counted(rules.colours, words.COLOURS),
        "palette": listed(COLOURS[colour] for colour in rules.palette),
        "top": len(rules.copies),
        "copies": _copies(rules),
        "tokens": counted(rules.clue_tokens, TOKENS),
        "lives": counted(rules.lives, LIVES),
        "ending": words.ENDINGS[rules.ending],
        "empty_clues": words.EMPTY_CLUES * rules.empty_clues,
        "row_reward": words.ROW_REWARD * rules.token_for_finished_row,
        "not_when_full": words.NOT_WHEN_FULL * (not rules.discard_at_full_tokens),
        "zero": words.ZERO * rules.zero_on_last_life,
    }
    blocks = (f"- {label}: {''.join(value).replace('-', ' ')}" for label, _, value in BLOCKS)
    return words.SHEET.format(
        title=_escaped(sheet.title or TITLE),
        minutes=f"{quickest}–{max(slowest, quickest + 1)}",
        questions="\n".join(f"- {_escaped(question)}" for question in sheet.questions),
        blocks="\n".join(blocks),
        state=json.dumps(STATE),
        **facts,
    ).encode()


def _copies(rules: Rules) -> str:
    if len(set(rules.copies)) == 1:
        return counted(rules.copies[0], words.OF_EACH)
    counts = (words.COPIES[count].format(number=n) for n, count in enumerate(rules.copies, 1))
    return words.IN_EACH_COLOUR.format(counts=listed(counts))


def _escaped(text: str) -> str:
    """Someone's text must not become markup, least of all a fence."""
    return re.sub(r"[\\`*_\[\]<>&#~]|^[-+]|(?<=\d)[.)](?= |$)", r"\\\g<0>", text)
