"""The routes for what the projector shows."""

from pydantic import Field

from three_card_hanabi.classroom.live import debrief
from three_card_hanabi.classroom.model.classroom import Slide, SlideKind
from three_card_hanabi.classroom.model.rounds import Mark
from three_card_hanabi.routes.bodies import Body
from three_card_hanabi.server.routes.classes.asking import CLASS, Asking, Nothing
from three_card_hanabi.server.routes.common import new_router

MOST_PAGES = 10_000

router = new_router(CLASS)


class NewSlide(Body):
    kind: SlideKind
    round: int | None = None
    question: int | None = None
    page: int = Field(default=0, ge=0, le=MOST_PAGES)
    clear: bool = True


class NewMark(Body):
    mark: Mark | None


class Names(Body):
    shown: bool


@router.put("/slide")
async def put_up(body: NewSlide, asker: Asking) -> Nothing:
    slide = Slide(body.kind, body.round, body.question, body.page)
    debrief.put_up(asker.classes, asker.taught, slide, clear=body.clear)
    return {}


@router.put("/rounds/{number}/answers/{answer}")
async def mark_answer(number: int, answer: str, body: NewMark, asker: Asking) -> Nothing:
    debrief.mark_answer(asker.classes, asker.taught, number, answer, body.mark)
    return {}


@router.put("/names")
async def show_names(body: Names, asker: Asking) -> Nothing:
    debrief.show_names(asker.classes, asker.taught, shown=body.shown)
    return {}
