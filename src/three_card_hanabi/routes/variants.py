"""The routes for trying out a variant, printing it, and reading or writing its rule sheet."""

from typing import Literal

from three_card_hanabi.formats import jobs
from three_card_hanabi.formats.sheet.shapes import SheetDraft
from three_card_hanabi.play.variants.tried_rules import TriedRules, tried_rules
from three_card_hanabi.routes.bodies import ChosenRules
from three_card_hanabi.routes.route import File, Request, Routes

routes = Routes()


class Printout(ChosenRules):
    paper: Literal["a4", "letter"] = "a4"


class SheetToWrite(ChosenRules):
    design: str | None = None  # From the draft of the sheet that was opened.


@routes.add("POST", "/rules")
async def try_rules(request: Request, body: ChosenRules) -> TriedRules:
    return tried_rules(body.applied_to(request.usual))


@routes.add("POST", "/printout", gives="application/pdf")
async def printout(request: Request, body: Printout) -> File:
    variant = body.applied_to(request.usual)
    pdf = await request.slow_worker.run(jobs.printout, variant, body.paper, request.language.tag)
    return File(pdf, "application/pdf", "three-card-hanabi.pdf")


@routes.add("POST", "/sheets/draft")
async def draft_from_a_sheet(request: Request, file: bytes) -> SheetDraft:
    return await request.upload_worker.run(jobs.draft_sheet, file)


@routes.add("POST", "/sheets/write", gives="text/markdown")
async def write_a_sheet(request: Request, body: SheetToWrite) -> File:
    from three_card_hanabi.formats.sheet.writing import write_sheet  # Dealing need not wait for it.

    sheet = write_sheet(body.applied_to(request.usual), body.design or "")
    return File(sheet, "text/markdown", "three-card-hanabi.md")
