"""The routes for reading and writing rule sheets."""

from fastapi import Request, Response

from three_card_hanabi.formats.sheet.shapes import SheetDraft, SheetReading
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.server import jobs
from three_card_hanabi.server.routes.common import (
    TAKES_FILE,
    ChosenRules,
    TheServices,
    download,
    gives_file,
    new_router,
)
from three_card_hanabi.text import Text, capitalised

router = new_router("/api")


@router.post("/sheets/read", openapi_extra=TAKES_FILE)
async def read_a_sheet(request: Request, services: TheServices) -> SheetReading:
    setup, notes = await services.upload_worker.run(jobs.read_sheet, await request.body())
    return _reading(setup, notes)


@router.post("/sheets/draft", openapi_extra=TAKES_FILE)
async def draft_from_a_sheet(request: Request, services: TheServices) -> SheetDraft:
    draft = await services.upload_worker.run(jobs.draft_sheet, await request.body())
    setup, notes, refusal, sentences = draft
    return {
        **_reading(setup, notes),
        "refusal": capitalised(refusal) if refusal else None,
        "sentences": sentences,
    }


@router.post("/sheets/write", **gives_file("text/markdown"))
async def write_a_sheet(body: ChosenRules, services: TheServices) -> Response:
    sheet = write_sheet(body.applied_to(services.setup))
    return download(sheet, "three-card-hanabi.md", "text/markdown")


def _reading(setup: Setup, notes: list[Text]) -> SheetReading:
    return {
        "title": setup.title,
        "rules": setup.rules.settings(),
        "questions": [str(question.text) for question in setup.questions],
        "house_rules": list(setup.house_rules),
        "talking": setup.talking,
        "notes": notes,
    }
