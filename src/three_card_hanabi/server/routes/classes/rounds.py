"""The routes for running a round."""

from pydantic import Field

from three_card_hanabi.classroom.live import running
from three_card_hanabi.classroom.model.rounds import Correction
from three_card_hanabi.play.variants.variant import MOST_QUESTIONS, Variant
from three_card_hanabi.routes.bodies import Body, ChosenRules
from three_card_hanabi.server.routes.classes.asking import CLASS, Asking, ATable, Nothing
from three_card_hanabi.server.routes.common import new_router

LONGEST_COUNTDOWN = 3 * 60 * 60  # Seconds.

router = new_router(CLASS)


class RoundsRules(ChosenRules):
    split: ChosenRules | None = None

    def variants(self, usual: Variant) -> list[Variant]:
        return [it.applied_to(usual) for it in (self, self.split) if it]


class NewCountdown(Body):
    seconds: int | None = Field(ge=1, le=LONGEST_COUNTDOWN)


class PaperReport(Body):
    round_id: int | None = None
    score: int | None
    answers: list[str] = Field(default=[], max_length=MOST_QUESTIONS)


class NewCorrection(Body):
    score: int | None = None
    excluded: bool = False


@router.put("/coming")
async def announce(body: RoundsRules, asker: Asking) -> Nothing:
    running.announce(asker.classes, asker.taught, body.variants(asker.usual))
    return {}


@router.post("/rounds")
async def start_round(body: RoundsRules, asker: Asking) -> Nothing:
    await running.start_round(asker.classes, asker.code, asker.key, body.variants(asker.usual))
    return {}


@router.put("/countdown")
async def count_down(body: NewCountdown, asker: Asking) -> Nothing:
    running.count_down(asker.classes, asker.taught, body.seconds)
    return {}


@router.post("/rounds/end")
async def end_round(asker: Asking) -> Nothing:
    running.end_round(asker.classes, asker.taught)
    return {}


@router.delete("/rounds/{number}")
async def drop_round(number: int, asker: Asking) -> Nothing:
    running.drop_round(asker.classes, asker.taught, number)
    return {}


@router.put("/paper")
async def report_paper(body: PaperReport, asker: Asking) -> Nothing:
    running.report_paper(
        asker.classes, asker.code, asker.key, body.round_id, body.score, body.answers
    )
    return {}


@router.put("/rounds/{number}/tables/{table}")
async def correct_score(number: int, table: ATable, body: NewCorrection, asker: Asking) -> Nothing:
    correction = Correction(body.score, body.excluded)
    running.correct_score(asker.classes, asker.taught, number, table, correction)
    return {}
