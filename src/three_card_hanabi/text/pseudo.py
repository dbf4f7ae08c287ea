"""A made-up language for tests: English with every letter accented, and a third longer.

Any plain word left on a screen has missed the catalogue, and anything cut off would be in German.
"""

import re
import string

TAG = "en-XA"
ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)


def translated(sentence: str) -> str:
    parts = re.split(r"({[^{}]*})", sentence)
    parts[::2] = (re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(ACCENTED) for part in parts[::2])
    return "".join(parts)
