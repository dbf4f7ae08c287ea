"""A sentence in plain words: one spelling for each idea, so that the phrases can be few.

"The team can't use three hint tokens." becomes "team not use 3 token".
"""

import re
import unicodedata
from collections import Counter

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
SAME_WORDS = {
    "clue": "hint", "row": "firework stack", "life": "lives fuse strike", "pile": "deck",
    "colour": "color suit", "number": "rank value", "teammate": "partner team-mate",
    "player": "people person", "everyone": "everybody", "everyone's": "everybody's", "a": "an",
    "do": "does", "go": "goes", "have": "has", "is": "are", "may": "can", "not": "never cannot",
    "only": "just", "when": "whenever", "and": "&", "copy": "copies", "finish": "finishes",
    "match": "matches", "1s": "ones", "2s": "twos", "3s": "threes", "4s": "fours", "5s": "fives",
    "touch": "touches", "12": "dozen", "seconds": "seconds",
}  # fmt: skip
SPELLINGS = {word: str(n) for n, word in enumerate(UNITS.split())}
SPELLINGS |= {word: str(10 * n) for n, word in enumerate(TENS.split(), start=2)}
SPELLINGS |= {word: f"#{n}" for n, word in enumerate(ORDINALS.split(), start=1)}
SPELLINGS |= {other: word for word, others in SAME_WORDS.items() for other in others.split()}
SAME_PHRASES = {
    "": "the|please",
    "1": "(?:a|1) single|exactly 1",
    "12": "a 12",
    "token": "(?:clue|information|info|note|clock) (?:token|coin|counter|chip|marker)",
    "life": "(?:life|storm) (?:token|counter|marker)",
    "pile": "(?:draw|drawing) pile",
    "a teammate": "another (?:player|teammate)",
    "teammate": "other player",
    "everyone": "(?:each|every|all) player|each of (?:you|us)",
    "you not": "(?:nobody|no 1|no player) (?:may|is allowed to)",
    "not": "(?:may|must|do|should|will) not|is not (?:allowed|permitted) to|may no longer",
    "may only": "is only (?:allowed|permitted) to",
    "may": "is (?:allowed|free|permitted) to",
    "must": "have to",
    "banned": "not (?:allowed|permitted)|forbidden|prohibited",
    "such as": "for example|for instance|eg",
}
QUOTATION = re.compile(r"""(?<!\w)(['"])(?:(play)|[^'" ]+) [^'"]*\1(?!\w)""")


def plain(text: str) -> str:
    """Numbers are digits, ordinals are `#3`, and every pause is a comma with a space each side."""
    # Letter by letter, because normalising a run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", letter) for letter in text).casefold()
    text = re.sub("[\u2018\u2019`]", "'", re.sub("[“”„]", '"', " ".join(text.split())))
    text = QUOTATION.sub(r" «\2» ", text)  # Only an order to play is told from other quotations.
    text = re.sub(r"(?<!\S)\(?[a-f]\)", " or ", text.replace("e.g.", "eg")).rstrip(".! ")
    text = re.sub(r"(?<=\w)n't\b", " not", text.replace("can't", "cannot"))
    text = re.sub(r"\b(it|that|there)'s|\b(you|we|they)'re", r"\1\2 is", text)
    text = re.sub(r"team-mates?|\w[\w']*|&", lambda word: plain_word(word[0]), text)
    text = re.sub(r"\b(\d{1,3})(?:st|nd|rd|th)\b", r"#\1", re.sub(r"(?<=\d)'s", "s", text))
    text = re.sub(r"\b([2-9])0[- ]([1-9])\b", r"\1\2", text)
    text = re.sub(r"(?<=\d) ?(?:[-\u2010-\u2013\u2212]|(?:up )?to|through) ?(?=\d)", " to ", text)
    text = re.sub(r"[,;:()—–]| -+ |\. ", " , ", text).replace("/", " or ")
    text = re.sub(r"(?<=\w)[-\u2010\u2011](?=\w)", " ", text)
    for same, others in SAME_PHRASES.items():
        text = re.sub(rf"(?<![\w#])(?:{others})(?![\w'])", same, " ".join(text.split()))
    return _with_runs_shortened(re.sub(r"(?:, )+", ", ", " ".join(text.split())).strip(", "))


def plain_word(word: str) -> str:
    """Without the s of a plural or a verb."""
    stem = re.sub(r"(?<=[a-z]{3})(?<![siu])s$", "", word)
    return SPELLINGS.get(word) or SPELLINGS.get(stem, stem)


def colours_in(words: str) -> list[str]:
    return list(dict.fromkeys(re.findall(rf"\b(?:{COLOUR})\b", words)))


def _with_runs_shortened(words: str) -> str:
    """Turns "red 1, then red 2, red 3" into "red 1 .. 3", and "1, 1, 2" into "1 .. 2 , 2 1s"."""

    def shortened(run: re.Match[str]) -> str:
        numbers = re.findall(r"\d", run[0])
        counts = Counter(numbers)
        counts_up = list(counts) == [str(n) for n in range(1, len(counts) + 1)]
        repeats = "".join(f" , {count} {n}s" for n, count in counts.items() if count > 1)
        has_own_colours = colours_in(words) if repeats else colours_in(run[0])[1:]
        if not counts_up or numbers != sorted(numbers) or has_own_colours:
            return run[0]
        return f"1 .. {numbers[-1]}{repeats}"

    step = rf"(?: (?:,|and|then|{COLOUR})){{1,4}} \d\b"
    return re.sub(rf"(?<![\w#])1(?:{step}){{1,14}}(?! (?:to|of|copy|\ds?)\b)", shortened, words)
