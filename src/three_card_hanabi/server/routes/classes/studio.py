"""The routes for designing and playtesting."""

from three_card_hanabi.classroom import playtests, studio
from three_card_hanabi.classroom.rounds import Variant
from three_card_hanabi.classroom.shapes import Compared
from three_card_hanabi.server.routes.classes.asking import CLASS, AboutARound, Asking, Done
from three_card_hanabi.server.routes.common import Body, ChosenRules, new_router

router = new_router(CLASS)


class StudioChange(Body):
    open: bool


class NewVariant(ChosenRules):
    prediction: Compared
    why: str = ""
    version: int | None = None


class Withholding(Body):
    withheld: bool


class NewVerdict(AboutARound):
    hard: Compared
    fun: Compared
    change: str = ""


@router.put("/studio")
async def open_or_close(body: StudioChange, asker: Asking) -> Done:
    studio.set_designing(asker.classes, asker.taught, designing=body.open)
    return await asker.done()


@router.put("/variants/{table}")
async def save_variant(table: int, body: NewVariant, asker: Asking) -> Done:
    variant = Variant(table, body.applied_to(asker.usual), body.prediction, body.why)
    studio.save_variant(asker.classes, asker.code, asker.key, variant, body.version)
    return await asker.done()


@router.put("/variants/{table}/withheld")
async def withhold(table: int, body: Withholding, asker: Asking) -> Done:
    studio.withhold(asker.classes, asker.taught, table, withheld=body.withheld)
    return await asker.done()


@router.post("/playtests")
async def start_playtest(asker: Asking) -> Done:
    await playtests.start_playtest(asker.classes, asker.code, asker.key)
    return await asker.done()


@router.put("/verdict")
async def give_verdict(body: NewVerdict, asker: Asking) -> Done:
    playtests.give_verdict(
        asker.classes, asker.code, asker.key, body.which, body.hard, body.fun, body.change
    )
    return await asker.done()
