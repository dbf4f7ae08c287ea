"""The sentences that the page says for itself."""

import re
from html import escape

from typing_extensions import TypedDict

from three_card_hanabi.text import Language, english
from three_card_hanabi.text.language import PLURALS_REPEAT_FROM, tags

FOR_THE_PAGE = ("page.", "list.", "colour.")


class Words(TypedDict):
    language: str
    languages: list[str]
    inflections: dict[str, dict[str, str]]
    plural_forms: list[int]
    sentences: dict[str, list[str]]


def words_in(language: Language) -> Words:
    sentences = {**english().sentences, **language.sentences}
    return {
        "language": language.tag,
        "languages": tags(),
        "inflections": {plain: word.forms for plain, word in language.inflected.items()},
        "plural_forms": [language.plural(count) for count in range(2 * PLURALS_REPEAT_FROM)],
        "sentences": {
            name: list(forms) for name, forms in sentences.items() if name.startswith(FOR_THE_PAGE)
        },
    }


def filled(html: str, language: Language) -> str:
    """For what is read where the page's scripts cannot run. Each {page.…} becomes its sentence."""
    html = html.replace("{language}", language.tag)
    return re.sub(r"{(page\.[\w.-]+)}", lambda it: escape(language.sentence(it[1])), html)
