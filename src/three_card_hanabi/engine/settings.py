"""Rules from a preset and from settings as people write them."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from three_card_hanabi.engine.errors import BadRules
from three_card_hanabi.engine.rules import SWITCHES, Rules
from three_card_hanabi.words import faults
from three_card_hanabi.words.grammar import quoted, suggestion

SHEET = Rules().settings()
CLASSIC = SHEET | {
    "colours": 5,
    "copies": [3, 2, 2, 2, 1],
    "hand_size": 5,
    "clue_tokens": 8,
    "discard_at_full_tokens": False,
    "token_for_finished_row": True,
    "zero_on_last_life": True,
}
PRESETS = {"sheet": SHEET, "classic": CLASSIC}
LONGEST_VALUE = 100
YES_OR_NO = {"yes": True, "on": True, "no": False, "off": False}


def read_rules(settings: Mapping[str, Any] | None = None, preset: str = "sheet") -> Rules:
    """A preset with some settings changed. An unknown setting is refused, never ignored."""
    name = preset.strip().lower()
    if name not in PRESETS:
        hint = suggestion(name, PRESETS)
        raise BadRules(faults.UNKNOWN_PRESET.format(name=quoted(preset), suggestion=hint))
    changes = tidy_settings((settings or {}).items())
    if name == "classic" and (players := changes.get("players")) in (4, 5, 6):
        changes.setdefault("hand_size", 3 if players == 6 else 4)
    return Rules(**PRESETS[name] | changes)


def tidy_settings(written: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """Settings under their proper keys: `Clue-Tokens` is `clue_tokens`, `colors` is `colours`."""
    settings = {}
    for typed, value in written:
        key = re.sub(r"[-\s]+", "_", typed.strip().lower()).replace("colors", "colours")
        if key not in SHEET:
            hint = suggestion(key, SHEET)
            raise BadRules(faults.UNKNOWN_SETTING.format(key=quoted(typed), suggestion=hint))
        if key in settings:
            raise BadRules(faults.SETTING_TWICE.format(key=key))
        settings[key] = _read_value(key, value) if isinstance(value, str) else value
    return settings


def shown(value: Any) -> str:
    """A setting's value, as it would be typed."""
    return value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))


def shown_changes(rules: Rules) -> str:
    """The settings that differ from the sheet's, as they would be typed."""
    return ", ".join(f"{key}={shown(value)}" for key, value in rules.changes().items())


def _read_value(key: str, text: str) -> Any:
    """A value typed as text. What cannot be read is passed on, for `Rules` to refuse by name."""
    if len(text := " ".join(text.split())) > LONGEST_VALUE:
        return text  # Normalising a run of accents takes quadratic time.
    text = unicodedata.normalize("NFKC", text).strip().lower()
    if key in SWITCHES and text in YES_OR_NO:
        return YES_OR_NO[text]
    if key == "ending":
        return re.sub(r"[_\s]+", "-", text)
    try:
        return json.loads(f"[{text.strip('[]')}]" if key == "copies" else text)
    except (ValueError, RecursionError):
        return text
