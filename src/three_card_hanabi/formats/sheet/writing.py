"""A sheet for any rules, in our own words, that boardgameBuilder opens and `read_sheet` reads."""

import json
import re
from typing import get_args

from three_card_hanabi.engine import Rules
from three_card_hanabi.engine.setting_kinds import Step
from three_card_hanabi.engine.settings import COPIES
from three_card_hanabi.engine.story import TITLE, tell_setting
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.text import listed

# The reader must understand every step, which a test checks.
TEMPLATE = """\
# {title}

- From: Hanabi, a cooperative card game
- Players: {players} players
- Time: {minutes} min
- Made by: Antoine Bauza, who designed Hanabi
- This version: An unofficial cut-down, after a rule sheet from boardgameBuilder

A team builds rows of cards together. Everyone holds a hand that only the others can see, and a \
few clues are all that may be said about it.

## What it shows a designer

Take away the limit on talking, and there is little left to play. A limit can be the whole game.

## What you need

- {cards} blank cards and a pen
- {tokens}, such as coins
- {lives}, such as buttons

## How to play

1. **Make the deck.** Use {colours} ({palette}) and the numbers 1–{top}. {copies}
2. **Set up.** Shuffle, and deal {hand} to each of the {players} players. The rest are the pile. \
Start with {tokens} and {lives}.{hands}
3. **Take turns.** The dealer starts, and turns go to the left. On your turn, give a clue, play \
or discard. After a play or a discard, draw a card.
4. **Clues.** A clue costs a token.{clue} No talking: the clues are all that you may say.
5. **Plays.** Each colour has a row, which counts up from 1. A card that is next in its row \
joins it. Any other card is discarded, and costs a life.{play}
6. **Discards.** A discard wins a token back.{discard}
7. **Scoring.**{end} Each card in a row scores a point.{score}

## After playing, talk about

{questions}

## Its blocks

{blocks}

## Saved state

```json
{state}
```"""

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


def write_sheet(setup: Setup) -> bytes:
    """Bytes, because boardgameBuilder needs LF line ends and nothing after the last fence."""
    rules = setup.rules
    turns = 1.5 * (rules.pile_size + rules.players)
    quickest, slowest = (round(turns / pace) for pace in TURNS_A_MINUTE)
    facts = {
        "players": rules.players,
        "cards": len(rules.cards),
        "hand": "1 card" if rules.hand_size == 1 else f"{rules.hand_size} cards",
        "colours": tell_setting("colours", rules.colours),
        "palette": listed(rules.palette),
        "top": len(rules.copies),
        "copies": _copies(rules),
        "tokens": tell_setting("clue_tokens", rules.clue_tokens),
        "lives": tell_setting("lives", rules.lives),
    }
    for step in get_args(Step):
        facts[step] = "".join(f" {text.on_sheet}" for text in rules.rule_text(step).values())
    blocks = (f"- {label}: {''.join(value).replace('-', ' ')}" for label, _, value in BLOCKS)
    return TEMPLATE.format(
        title=_escaped(setup.title or str(TITLE)),
        minutes=f"{quickest}–{max(slowest, quickest + 1)}",
        questions="\n".join(f"- {_escaped(str(it.text))}" for it in setup.questions),
        blocks="\n".join(blocks),
        state=json.dumps(STATE),
        **facts,
    ).encode()


def _copies(rules: Rules) -> str:
    if len(set(rules.copies)) > 1:
        return f"In each colour, write {COPIES.cards(rules.copies)}."
    each = rules.copies[0]
    return "Write 1 copy of each card." if each == 1 else f"Write {each} copies of each card."


def _escaped(text: str) -> str:
    """Someone's text must not become markup, least of all a fence."""
    return re.sub(r"[\\`*_\[\]<>&#~]|^[-+]|(?<=\d)[.)](?= |$)", r"\\\g<0>", text)
