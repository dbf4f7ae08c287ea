"""The routes for running a round."""

from pydantic import Field

from three_card_hanabi.classroom import running
from three_card_hanabi.play.setup import MOST_QUESTIONS, Setup
from three_card_hanabi.server.routes.classes.asking import CLASS, AboutARound, Asking, Done
from three_card_hanabi.server.routes.common import Body, ChosenRules, new_router

LONGEST_COUNTDOWN = 3 * 60 * 60  # Seconds.

router = new_router(CLASS)


class RoundsRules(ChosenRules):
    split: ChosenRules | None = None

    def setups(self, usual: Setup) -> list[Setup]:
        return [it.applied_to(usual) for it in (self, self.split) if it]


class NewCountdown(Body):
    seconds: int | None = Field(ge=1, le=LONGEST_COUNTDOWN)


class PaperReport(AboutARound):
    score: int
    answers: list[str] = Field(default=[], max_length=MOST_QUESTIONS)


@router.put("/coming")
async def announce(body: RoundsRules, asker: Asking) -> Done:
    running.announce(asker.classes, asker.taught, body.setups(asker.usual))
    return await asker.done()


@router.post("/rounds")
async def start_round(body: RoundsRules, asker: Asking) -> Done:
    await running.start_round(asker.classes, asker.code, asker.key, body.setups(asker.usual))
    return await asker.done()


@router.put("/countdown")
async def count_down(body: NewCountdown, asker: Asking) -> Done:
    running.count_down(asker.classes, asker.taught, body.seconds)
    return await asker.done()


@router.post("/rounds/end")
async def end_round(asker: Asking) -> Done:
    running.end_round(asker.classes, asker.taught)
    return await asker.done()


@router.delete("/rounds/{number}")
async def drop_round(number: int, asker: Asking) -> Done:
    running.drop_round(asker.classes, asker.taught, number)
    return await asker.done()


@router.put("/paper")
async def report_paper(body: PaperReport, asker: Asking) -> Done:
    running.report_paper(asker.classes, asker.code, asker.key, body.which, body.score, body.answers)
    return await asker.done()
