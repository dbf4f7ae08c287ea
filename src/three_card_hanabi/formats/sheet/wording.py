"""A sentence in plain words: one spelling for each idea, so that the phrases can be few.

"The team can't use three hint tokens." becomes "team not use 3 token".
"""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
COLOUR = (
    "red|blue|green|yellow|purple|teal|white|black|orange|pink|brown|grey|gray|violet|gold|silver"
    "|cyan|magenta|turquoise|indigo"
)
WITHOUT_S = (
    "action allow begin bit button card choose clue coin complete cost count counter continue deal "
    "discard draw earn end face find gain get give hand hold join keep know look lose make mark "
    "mention misplay mistake move name need number option pass pay pen pencil pile play player "
    "point put receive return reveal round row rule run say score see share show speak spend start "
    "take talk teammate tell thing token turn use win work"
)
SAME_WORDS = {
    "a": "an", "clue": "hint hints", "colour": "colours color colors suit suits", "copy": "copies",
    "do": "does", "everyone": "everybody", "finish": "finishes", "go": "goes", "have": "has",
    "is": "are", "life": "lives", "may": "can", "not": "never cannot", "only": "just",
    "number": "rank ranks value values", "pile": "deck", "player": "people person",
    "row": "stack stacks", "teammate": "partner partners team-mate team-mates", "12": "dozen",
    "outward": "outwards", "everyone's": "everybody's", "when": "whenever", "and": "&",
    "match": "matches", "1s": "ones", "2s": "twos", "3s": "threes", "4s": "fours", "5s": "fives",
}  # fmt: skip
SPELLINGS = {word: str(n) for n, word in enumerate(UNITS.split())}
SPELLINGS |= {word: str(10 * n) for n, word in enumerate(TENS.split(), start=2)}
SPELLINGS |= {word: f"#{n}" for n, word in enumerate(ORDINALS.split(), start=1)}
SPELLINGS |= {f"{word}s": word for word in WITHOUT_S.split()}
SPELLINGS |= {other: word for word, others in SAME_WORDS.items() for other in others.split()}
SAME_PHRASES = {
    "": "the|please",
    "1": "(?:a|1) single|exactly 1",
    "12": "a 12",
    "token": "(?:clue|information|info) (?:token|coin|counter|chips?|markers?)",
    "life": "(?:life|fuse) (?:token|counter|markers?)",
    "pile": "(?:draw|drawing) pile",
    "a teammate": "another (?:player|teammate)",
    "teammate": "other player",
    "everyone": "(?:each|every|all) player|each of (?:you|us)",
    "you not": "(?:nobody|no 1|no-1|no player) (?:may|is allowed to)",
    "not": "(?:may|must|do|should|will) not|is not (?:allowed|permitted) to|may no longer",
    "may only": "is only (?:allowed|permitted) to",
    "may": "is (?:allowed|free|permitted) to",
    "must": "have to",
    "banned": "not (?:allowed|permitted)|forbidden|prohibited",
    "such as": "for example|for instance|eg",
}
EXAMPLE = "«»"  # Stands for some words in quotation marks.


@lru_cache(maxsize=128)  # Reading a sheet asks for each sentence several times.
def plain(text: str) -> str:
    """Numbers are digits, ordinals are `#3`, and every pause is a comma with a space each side."""
    # Letter by letter, because normalising a run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", letter) for letter in text).casefold()
    text = re.sub("[\u2018\u2019`]", "'", re.sub("[“”„]", '"', " ".join(text.split())))
    text = re.sub(r"""(?<!\w)(['"])[^'" ]+ [^'"]*\1(?!\w)""", f" {EXAMPLE} ", text)
    text = re.sub(r"(?<!\S)\(?[a-c]\)", " or ", text.replace("e.g.", "eg")).rstrip(".! ")
    text = re.sub(r"(?<=\w)n't\b", " not", text.replace("can't", "cannot"))
    text = re.sub(r"\b(it|that|there)'s|\b(you|we|they)'re", r"\1\2 is", text)
    text = re.sub(r"team-mates?|\w[\w']*|&", lambda it: SPELLINGS.get(it[0], it[0]), text)
    text = re.sub(r"\b(\d{1,3})(?:st|nd|rd|th)\b", r"#\1", re.sub(r"(?<=\d)'s", "s", text))
    text = re.sub(r"\b([2-9])0[- ]([1-9])\b", r"\1\2", text)
    text = re.sub(r"(?<=\d) ?(?:[-\u2010-\u2013\u2212]|(?:up )?to|through) ?(?=\d)", " to ", text)
    text = re.sub(r"[,;:()—–]| -+ ", " , ", text).replace("/", " or ")
    text = re.sub(r"(?<=\w)[-\u2010\u2011](?=\w)", " ", text)
    for same, others in SAME_PHRASES.items():
        text = re.sub(rf"(?<![\w#])(?:{others})(?![\w'])", same, " ".join(text.split()))
    text = re.sub(r"(?:, )+", ", ", " ".join(text.split())).strip(", ")
    return _with_runs_shortened(text)


def colours_in(words: str) -> list[str]:
    return list(dict.fromkeys(re.findall(rf"\b(?:{COLOUR})\b", words)))


def _with_runs_shortened(words: str) -> str:
    """Turns "red 1, then red 2, red 3" into "red 1 .. 3", and "1, 1, 2" into "1 .. 2 , 2 1s"."""

    def shortened(run: re.Match[str]) -> str:
        numbers = re.findall(r"\d", run[0])
        counts = Counter(numbers)
        counts_up = list(counts) == [str(n) for n in range(1, len(counts) + 1)]
        if not counts_up or numbers != sorted(numbers) or colours_in(run[0])[1:]:
            return run[0]
        repeats = "".join(f" , {count} {n}s" for n, count in counts.items() if count > 1)
        if repeats and colours_in(words):
            return run[0]
        return f"1 .. {numbers[-1]}{repeats}"

    step = rf"(?: (?:,|and|then|{COLOUR})){{1,4}} \d\b"
    run = rf"(?<![\w#])1(?:{step}){{1,14}}(?! (?:to|of|copy|\ds?)\b)"
    return re.sub(run, shortened, words)
