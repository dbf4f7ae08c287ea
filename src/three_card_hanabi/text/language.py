"""The catalogues: every sentence, by its id, in each language.

`messages.pot` holds the English, with each id as its context. A language is a `.po` beside it.
"""

import gettext
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import polib

from three_card_hanabi.text import pseudo

CATALOGUES = Path(__file__).with_name("catalogues")
SOURCE = CATALOGUES / "messages.pot"
ENGLISH = "en"

Forms = tuple[str, ...]
"""A sentence's plural forms, or its only one."""


@dataclass(frozen=True, eq=False)
class Language:
    tag: str
    sentences: Mapping[str, Forms]
    plural: Callable[[int], int]  # From a count to its form.

    def sentence(self, message_id: str, count: object = None) -> str:
        """A gap in the catalogue is filled in English."""
        if message_id not in self.sentences and self.tag != ENGLISH:
            return english().sentence(message_id, count)
        forms = self.sentences[message_id]
        return forms[self.plural(count)] if len(forms) > 1 and isinstance(count, int) else forms[0]


@cache
def english() -> Language:
    sentences = {
        str(entry.msgctxt): (entry.msgid, entry.msgid_plural)
        if entry.msgid_plural
        else (entry.msgid,)
        for entry in polib.pofile(str(SOURCE), encoding="utf-8")
    }
    return Language(ENGLISH, sentences, gettext.c2py("n != 1"))


def read_catalogue(file: Path) -> Language:
    catalogue = polib.pofile(str(file), encoding="utf-8")
    sentences = {
        str(entry.msgctxt): tuple(form for _, form in sorted(entry.msgstr_plural.items()))
        or (entry.msgstr,)
        for entry in catalogue.translated_entries()
    }
    rule = catalogue.metadata["Plural-Forms"].partition("plural=")[2].strip("; ")
    return Language(file.stem, sentences, gettext.c2py(rule))


@lru_cache(maxsize=256)
def language_for(accepted: str | None) -> Language:
    """The best that we have for an Accept-Language header, or for one tag."""
    wishes = re.findall(r"([a-z][a-z\d-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", (accepted or "").lower())
    for tag, weight in sorted(wishes, key=lambda wish: -float(wish[1] or 1)):
        if float(weight or 1) and (found := _language(tag) or _language(tag.partition("-")[0])):
            return found
    return english()


@lru_cache(maxsize=256)
def _language(tag: str) -> Language | None:
    if tag == ENGLISH:
        return english()
    if tag == pseudo.TAG.lower():
        usual = english()
        sentences = {key: tuple(map(pseudo.translated, it)) for key, it in usual.sentences.items()}
        return Language(pseudo.TAG, sentences, usual.plural)
    files = (file for file in CATALOGUES.glob("*.po") if file.stem.lower() == tag)
    return next(map(read_catalogue, files), None)
