"""The routes about the server itself."""

from typing import NotRequired

from typing_extensions import TypedDict

from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.views.words import Words, words_in
from three_card_hanabi.server.routes.common import TheServices, new_router
from three_card_hanabi.server.storage.capacity import Fullness
from three_card_hanabi.text import reader_language

router = new_router("/api")


class Health(TypedDict):
    ok: bool
    warning: NotRequired[Fullness]


@router.get("/health")
async def health(services: TheServices) -> Health:
    if trouble := services.store.trouble:
        raise Refusal("not-saved", reason=trouble)
    # A full server is still well. If it were restarted for that, games in play would be cut off.
    warning = services.store.capacity.warning
    return {"ok": True, "warning": warning} if warning else {"ok": True}


@router.get("/words")
async def words() -> Words:
    """The page's own sentences, and which of a sentence's forms each count below 200 takes."""
    return words_in(reader_language.get())
