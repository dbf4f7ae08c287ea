"""The catalogues: every sentence, by its id, in each language.

`messages.pot` holds the English, with each id as its context. A language is a `.po` beside it.
"""

import gettext
import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import polib

from three_card_hanabi.text import pseudo
from three_card_hanabi.text.placeholders import Inflected, fits

CATALOGUES = Path(__file__).with_name("catalogues")
SOURCE = CATALOGUES / "messages.pot"
ENGLISH = "en"
ONE_OR_MORE = "n != 1"  # English's plural rule, as gettext writes it.
PLURALS_REPEAT_FROM = 100  # Past this, every language's rule depends on the last two digits alone.

Forms = tuple[str, ...]
"""A sentence's plural forms, or its only one."""


@dataclass(frozen=True, eq=False)
class Language:
    tag: str
    sentences: Mapping[str, Forms]
    plural: Callable[[int], int]  # From a count to its form.
    inflected: Mapping[str, Inflected] = field(default_factory=dict)  # By the plain word.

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
    return Language(ENGLISH, sentences, gettext.c2py(ONE_OR_MORE))


def read_catalogue(file: Path) -> Language:
    """An entry that could not be said is left out, so that the English fills the gap."""
    catalogue = polib.pofile(str(file), encoding="utf-8")
    rule = catalogue.metadata.get("Plural-Forms", "").partition("plural=")[2].strip("; ")
    plural = gettext.c2py(rule or ONE_OR_MORE)
    forms_needed = 1 + max(map(plural, range(2 * PLURALS_REPEAT_FROM)))
    sentences: dict[str, Forms] = {}
    inflected = {}
    for entry in catalogue.translated_entries():
        name, source = str(entry.msgctxt), english().sentences.get(str(entry.msgctxt))
        forms = tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        if name.startswith("colour."):
            word = Inflected(entry.msgstr)
            inflected[str(word)], forms = word, (str(word),)
        if source and len(forms) == (forms_needed if source[1:] else 1) and fits(forms, source):
            sentences[name] = forms
    return Language(file.stem, sentences, plural, inflected)


def tags() -> list[str]:
    """The languages that there are, English first."""
    return [ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.po"))]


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
        sentences = {
            key: tuple(map(pseudo.translated, forms)) for key, forms in usual.sentences.items()
        }
        return Language(pseudo.TAG, sentences, usual.plural)
    files = (file for file in CATALOGUES.glob("*.po") if file.stem.lower() == tag)
    try:
        return next(map(read_catalogue, files), None)
    except (OSError, ValueError) as error:  # A slip in correcting one must not stop its readers.
        logging.getLogger(__name__).warning("%s.po cannot be used: %s", tag, error)
        return None
