"""The routes for reading and writing rule sheets."""

from fastapi import Request, Response
from typing_extensions import TypedDict

from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.shapes import Said, Settings
from three_card_hanabi.server import jobs
from three_card_hanabi.server.routes.common import (
    TAKES_FILE,
    ChosenRules,
    TheServices,
    download,
    gives_file,
    new_router,
)

router = new_router("/api")


class SheetReading(TypedDict):
    """Without its notes, this can be sent back as the rules for a table."""

    title: str | None
    rules: Settings
    questions: list[str]
    notes: list[Said]


@router.post("/sheets/read", openapi_extra=TAKES_FILE)
async def read_a_sheet(request: Request, services: TheServices) -> SheetReading:
    setup, notes = await services.upload_worker.run(jobs.read_sheet, as_text(await request.body()))
    questions = [str(question.text) for question in setup.questions]
    rules = setup.rules.settings()
    return {"title": setup.title, "rules": rules, "questions": questions, "notes": notes}


@router.post("/sheets/write", **gives_file("text/markdown"))
async def write_a_sheet(body: ChosenRules, services: TheServices) -> Response:
    sheet = write_sheet(body.applied_to(services.setup))
    return download(sheet, "three-card-hanabi.md", "text/markdown")
