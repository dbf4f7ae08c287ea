"""Guesses about words that were not understood. They choose what to say, and never set a rule."""

import re

from three_card_hanabi.formats.sheet.wording import COLOUR, colours_in, plain

TOPICS = (
    "a|action|and|card|clue|colour|deal|dealing|discard|discarding|draw|drawing|end|ending|extra"
    "|final|game|get|give|giving|hand|house|how|it|last|life|limit|losing|make|making|misplay"
    "|mistake|new|number|of|or|our|over|pile|play|player|playing|prepare|ready|round|row|rule|score"
    "|scoring|set|setting|setup|shuffle|sideways|special|start|starting|take|taking|talking|time"
    "|timer|to|token|turn|twist|up|version|winning|your turn|this version|#1 player|build|change"
)
AN_ORDER = (
    r"^(?:discard|draw|take|give|play|deal|shuffle) (?:a )?(?:hand|token|life|extra|last|pile)"
)
MANNER = (
    r"hum\w*|whisper\w*|sing\w*|mime\w*|shout\w*|gestur\w*|blindfold\w*|swap\w*|seconds|clap\w*"
)
FORCE = r"\d+s?|must|may|not|no|only|banned|allowed|instead|unless|twice|cost|free|each|every|your"
GAME_WORDS = r"card|clue|token|life|hand|turn|row|colour|number|discard\w*|talk\w*|pile|draw"

# What a sheet of this game speaks of, in any words.
SUBJECTS = {
    "hidden": r"facing|outward|own|open hand|hand is open",
    "clue": r"clue|tell|token",
    "rows": r"row|in order",
    "discard": r"discard\w*",
    "misplay": r"life",
}
# For each thing that a sheet must give: a word for it, and how a sentence looks that gives it.
MENTIONS = {
    "players": ("player", r"(?<!to )(\d+) player|^player , (\d+)"),
    "colours": (f"colour|{COLOUR}", r"(?<!about )(?<!name )(\d+) colour(?! or)|#(\d+) colour"),
    "top": (r"number\w*|\d to \d", r"1 (?:to|\.\.) (\d+)(?! (?:min|seconds|player))"),
    "hand_size": (r"deal|dealt|hand|\d+ card", r"deal (?:\w+ )?(a|\d+) card|hand of (\d+)"),
    "clue_tokens": ("token", r"(?<!spend )(?<!pay )(?<!cost )(no|\d+) token(?! back)"),
    "lives": ("life", r"(?<!lose )(?<!cost )(\d+) life"),
    "ending": ("end|empty|run out|over", r"(?:more|last|final) turn|hand is empty"),
}
COUNTS_DOWN = (
    r"(?:count|go|run)\w* down|descending|reverse order|([2-5]) (?:, (?:then )?|to )(?:\w+ )?1\b"
)
COPIES = r"\d \ds|\d (?:copy )?of each|(?:extra|spare) (?:\w+ )?\d"


def has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"(?<![\w#])(?:{pattern})(?!\w)", words))


def is_plain_label(text: str) -> bool:
    """Such as "Set up" or "Giving clues"."""
    words = plain(text)
    return bool(re.fullmatch(rf"(?:(?:{TOPICS}|,) ){{1,4}}", f"{words} ")) and not has(
        AN_ORDER, words
    )


def is_label(title: str) -> bool:
    """Whether a title only names its step."""
    words = re.sub(r"^(?:step|rule|part) \d+(?: ,|$)", "step", plain(title))
    if is_plain_label(title):
        return True
    if has(f"{FORCE}|{MANNER}|is|if", words):
        return False
    is_name = re.match(r"(?i)\W*(?:the|our|an?|how|what|who|\w+ing)\b", title)
    return len(words.split()) <= (4 if is_name else 1)


def limits_its_step(title: str) -> bool:
    """Under "Last round" or "For experts", a rule is not for the whole of every game."""
    limits = r"(?:#\d|last|final) (?:round|turn)|optional\w*|advanced|experts?|beginners?|rejected"
    return has(f"{limits}|ideas|once|if|when|after|dealer|{COLOUR}", plain(title))


def is_announced(words: str) -> bool:
    """As a rule of the designer's own."""
    return has(r"^(?:\w+ )?(?:twist|(?:house|new|extra|special) rule) (?:,|is)", words)


def looks_like_a_rule(words: str) -> bool:
    if has("cut down of|give no rule", words):  # How boardgameBuilder credits its source.
        return False
    return has(MANNER, words) or (has(GAME_WORDS, words) and has(FORCE, words))


def glimpsed(name: str, words: str) -> list[int | None]:
    """The values that a sentence seems to give to one of the `MENTIONS`. None is not a number."""
    found = re.finditer(rf"(?<![\w#])(?:{MENTIONS[name][1]})(?!\w)", words)
    texts = (next(filter(None, match.groups()), None) for match in found)
    return [
        text if text is None else int({"a": "1", "no": "0"}.get(text, text)[:9]) for text in texts
    ]


def may_give(name: str, words: str) -> bool:
    if name == "colours" and glimpsed("top", words) and colours_in(words):
        return True
    return bool(glimpsed(name, words)) or (name == "lives" and has(r"#\d life", words))
