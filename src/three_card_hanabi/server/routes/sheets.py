"""The routes for reading and writing rule sheets."""

from fastapi import Request, Response

from three_card_hanabi.formats import jobs
from three_card_hanabi.formats.sheet.shapes import SheetDraft, SheetReading
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.server.routes.common import (
    TAKES_FILE,
    ChosenRules,
    TheServices,
    download,
    gives_file,
    new_router,
)

router = new_router("/api")


@router.post("/sheets/read", openapi_extra=TAKES_FILE)
async def read_a_sheet(request: Request, services: TheServices) -> SheetReading:
    return await services.upload_worker.run(jobs.read_sheet, await request.body())


@router.post("/sheets/draft", openapi_extra=TAKES_FILE)
async def draft_from_a_sheet(request: Request, services: TheServices) -> SheetDraft:
    return await services.upload_worker.run(jobs.draft_sheet, await request.body())


@router.post("/sheets/write", **gives_file("text/markdown"))
async def write_a_sheet(body: ChosenRules, services: TheServices) -> Response:
    sheet = write_sheet(body.applied_to(services.variant))
    return download(sheet, "three-card-hanabi.md", "text/markdown")
