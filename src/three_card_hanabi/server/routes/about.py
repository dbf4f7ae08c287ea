"""The routes about the server itself."""

from typing_extensions import TypedDict

from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.server.routes.common import TheServices, new_router
from three_card_hanabi.server.saying import reader_language
from three_card_hanabi.text import english

router = new_router("/api")

PLURALS_REPEAT_FROM = 100  # Past this, every language's rule depends on the last two digits alone.
FOR_THE_PAGE = ("page.", "list.", "colour.")


class Health(TypedDict):
    ok: bool


class Words(TypedDict):
    language: str
    plural_forms: list[int]
    sentences: dict[str, list[str]]


@router.get("/health")
async def health(services: TheServices) -> Health:
    if trouble := services.store.trouble:
        raise Refusal("not-saved", reason=trouble)
    return {"ok": True}


@router.get("/words")
async def words() -> Words:
    """The page's own sentences, and which of a sentence's forms each count below 200 takes."""
    language = reader_language.get()
    sentences = {**english().sentences, **language.sentences}
    return {
        "language": language.tag,
        "plural_forms": [language.plural(count) for count in range(2 * PLURALS_REPEAT_FROM)],
        "sentences": {
            name: list(forms) for name, forms in sentences.items() if name.startswith(FOR_THE_PAGE)
        },
    }
