"""What an English sentence says about the rules.

Each known phrase is struck out of it in turn. It is understood only if nothing is left but words
that cannot change a rule, so a new rule never slips by as a known one.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
NUMBERS = {word: n for n, word in enumerate(UNITS.split())} | {"dozen": 12}
NUMBERS |= {word: 10 * n for n, word in enumerate(TENS.split(), start=2)}
SPELLINGS = {word: str(n) for word, n in NUMBERS.items()}
SPELLINGS |= {word: f"#{n}" for n, word in enumerate(ORDINALS.split(), start=1)}
SPELLINGS |= {"color": "colour", "colors": "colours", "hint": "clue", "hints": "clues"}
SPELLINGS |= dict.fromkeys(["cannot", "can't", "don't", "doesn't", "never", "mustn't"], "not")

COLOUR = (
    "red|blue|green|yellow|purple|teal|white|black|orange|pink|brown|grey|gray|violet|gold|silver"
    "|cyan|magenta|turquoise|indigo"
)
# In a phrase, a named group is a number that it states. One named `one` can only be played as 1.
SHORTHAND = {
    "ONE": r"(?P<one>a|an|\d+)",
    "TOKEN": r"(?:clue )?tokens?",
    "COLOUR": f"(?:{COLOUR})",
    "MATE": r"(?:teammate|player|other player)",
    "ALL": r"(?:everyone|everybody|(?:each|every) player|all players)",
}
PHRASES: list[tuple[str, dict[str, Any]]] = [
    # Switches come first: they are made of words that later phrases would take.
    (r"(?:may |can )?not discard (?:while|when|if) (?:all|every) (?:the )?(?P<clue_tokens>\d+)? ?"
     r"TOKEN (?:is|are) in", {"discard_at_full_tokens": False}),
    (r"(?:may|can) discard (?:even )?(?:while|when|if) (?:all|every) (?:the )?TOKEN (?:is|are) in",
     {"discard_at_full_tokens": True}),
    (r"(?:finish|complet)\w+ an? (?:row|colour),? "
     r"(?:wins|gives|earns|returns|(?:you )?(?:take|get)) (?:back )?ONE TOKEN(?: back)?",
     {"token_for_finished_row": True}),
    (r"clue (?:may|can) (?:mark|point to) no cards?", {"empty_clues": True}),
    (r"(?:if|when) the (?:last|#(?P<lives>\d+)) life is lost,? the (?:team's )?score is 0",
     {"zero_on_last_life": True}),
    (r"losing the (?:last|#(?P<lives>\d+)) life scores 0", {"zero_on_last_life": True}),
    # The ending.
    (r"(?:the )?(?:draw )?(?:pile|deck) (?:is empty|runs out),? and ALL (?:has |have )?"
     r"(?:had|taken|takes?|gets?) ONE (?:more|last|final) turns?", {"ending": "one-more-turn"}),
    (r"(?:when|until) (?:every|all|all the|the) hands? (?:is|are) empty", {"ending": "play-out"}),
    (r"(?:last|that|the|#(?P<lives>\d+)) life is (?:lost|gone)", {}),
    (r"all (?:(?P<lives>\d+) )?lives are (?:lost|gone)", {}),
    (r"game ends|every row is complete", {}),
    (r"count the cards in the rows|team's score|each card in a row scores ONE points?", {}),
    # Hidden hands, and silence.
    (r"facing (?:out(?:wards?)?|away from you)", {"hidden": True}),
    (r"sees? (?:every hand|everyone's (?:cards|hand)) (?:but|except) (?:your|their) own",
     {"hidden": True}),
    (r"(?:may |can )?not (?:look at|see) your own", {"hidden": True}),
    (r"teammates see them,? (?:but )?you (?:do )?not", {"hidden": True}),
    (r"you not say$|limit is the game|no talking|clues are all that you may say", {}),
    # A turn.
    (r"(?:do|choose) 1 of 3 (?:things|actions)|\([a-c]\)|give a clue, play or discard", {}),
    (r"no clues? (?:when|if) the TOKEN are gone", {}),
    (r"give a clue", {"clue": True}),
    (r"(?:spend|clue costs) ONE TOKEN", {"clue": True}),
    (r"tell ONE MATEs?", {"clue": True}),
    (r"(?:about|name) ONE colours? or (?:a |1 )?number", {"clue": True}),
    (r"point(?:ing)? to (?:every card of it|all such cards)", {}),
    (r"after (?:playing|a play) or (?:discarding|a discard),? draw ONE cards?(?: if any are left)?",
     {}),
    (r"discard(?: a card(?: face up)? (?:and|to) (?:take|get|win)| wins) ONE TOKEN back",
     {"discard": True}),
    (r"play ONE cards?(?:, put it face up)?", {}),
    (r"played in order|ONE rows? (?:per|for each) colour|each colour has a row", {"rows": True}),
    (r"counts up from ONE|is (?:the next number in its colour|next in its row)(?: it)? joins", {}),
    (r"(?:if not, it|any other card) is discarded", {}),
    (r"(?:loses?|costs) ONE (?:life|lives)", {}),
    # Setting up.
    (r"deal (?:ALL )?(?P<hand_size>a|\d+) cards?", {}),
    (r"hands? of (?P<hand_size>\d+) cards?", {}),
    (r"\d+-\d+ players", {}),
    (r"^players (?P<players>\d+)$", {}),
    (r"(?P<players>\d+) players?", {}),
    (r"(?:^|put |place |out |only |use |with |have |has |are |and )(?P<clue_tokens>no|\d+) TOKEN"
     r"(?! back)", {}),
    (r"(?:^|with |have |has |gets? |are |and |only )(?P<lives>\d+) (?:life|lives)", {}),
    (r"(?P<per_colour>\d+) cards? (?:per|in each|of each|for each) colour", {}),
    (r"(?P<each>\d+) (?:(?:copy|copies) )?of each(?: card| number|$|(?=[,)]))", {}),
    (r"(?P<colours>\d+) colours?", {}),
    (r"ONE-(?P<top>\d+)", {}),
    (r"(?:^|on |need |use |make |take )(?P<cards>\d+) (?:(?:small|paper|blank|index) )*cards", {}),
    (r"COLOUR (?P<named>\d+)(?!-)", {}),
    (r"(?P<count>\d+) (?P<of>[1-9])s?", {}),
    (r"rest (?:face down as|are) (?:a|the) (?:draw )?pile|cards have been played", {}),
    (r"(?:player who dealt|dealer) (?:goes #1|starts)", {}),
    (r"(?:play goes|turns go) (?:clockwise|to the left)", {}),
]  # fmt: skip
HARMLESS = re.compile(
    f"{COLOUR}|a|an|the|and|or|of|in|on|to|as|is|are|it|its|that|which|such|for|if|when|then|same"
    "|you|your|their|each|team|teammate|cards?|colour|numbers?|row|hand|turn|middle|write|shuffle"
    "|put|lay|have|hold|use|start|track|paper|coins|buttons|bits|counters|pens?|pencils?|players"
)


class Meaning(NamedTuple):
    facts: list[tuple[str, Any, str]]  # A name, a value, and the sentence that gave it.
    unknown: list[str]  # The sentences that were not understood.


def _compiled(phrase: str) -> re.Pattern[str]:
    pattern = re.sub("[A-Z]{3,}", lambda short: SHORTHAND[short[0]], phrase)
    return re.compile(rf"(?<![\w#.-])(?:{pattern})(?![\w-])")


PATTERNS = [(_compiled(phrase), facts) for phrase, facts in PHRASES]


def plain(text: str) -> str:
    """In lower case, with numbers as digits, ordinals as `#3`, and quoted examples left out."""
    # Letter by letter, because normalising a run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", letter) for letter in text)
    text = text.casefold().replace("—", ", ")
    text = re.sub("[\u2018\u2019`]", "'", re.sub("[“”„]", '"', text))
    text = re.sub(r"""(?<!\w)(['"])[^'" ]+ [^'"]*\1(?!\w)""", "", text)
    text = re.sub(r"[\w']+", lambda word: SPELLINGS.get(word[0], word[0]), text)
    text = re.sub(r"\b(\d{1,3})(?:st|nd|rd|th)\b", r"#\1", " ".join(text.split()))
    text = re.sub(r"\b([2-9])0[- ]([1-9])\b", r"\1\2", text).replace("a 12 ", "12 ")
    return re.sub(r"(?<=\d) ?(?:[-\u2010-\u2013\u2212]|to|through) ?(?=\d)", "-", text)


def meaning(text: str) -> Meaning:
    facts, unknown = list[tuple[str, Any, str]](), []
    for sentence in re.split(r"(?<=[.;!])\s+", text):
        left = " ".join(plain(sentence).rstrip(".;!").replace(":", " ").split())
        for pattern, implied in PATTERNS:
            if not pattern.search(left):
                continue
            for found in pattern.finditer(left):
                facts += [(*fact, sentence) for fact in (*implied.items(), *_stated(found))]
            left = pattern.sub("|", left)
        harmless = all(HARMLESS.fullmatch(word) for word in re.findall(r"[\w'#]+", left))
        if not (harmless and ("|" in left or _lists_things(left))):
            unknown.append(sentence)
    return Meaning(facts, unknown)


def _lists_things(sentence: str) -> bool:
    """Harmless words alone can still give an order, such as "put your hand in the middle"."""
    return not re.search(r"\b(?:cards?|hand|row|turn)\b", sentence)


def _stated(found: re.Match[str]) -> Iterator[tuple[str, int]]:
    numbers = {
        name: 1 if text in ("a", "an") else 0 if text == "no" else int(text[:9])
        for name, text in found.groupdict().items()
        if text
    }
    if "of" in numbers:
        yield f"copies of {numbers['of']}", numbers["count"]
        yield "named", numbers["of"]
    else:
        yield from numbers.items()
