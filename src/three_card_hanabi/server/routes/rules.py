"""The routes for trying out rules, and for rules on paper."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from three_card_hanabi.engine.rules import COPIES, NUMBERS, RANGES
from three_card_hanabi.formats.sheet.writing import write_sheet
from three_card_hanabi.formats.text import as_text
from three_card_hanabi.play.views import Json, ruleset
from three_card_hanabi.server.routes.common import ChosenRules, TheTables, download

router = APIRouter(prefix="/api")


class Printout(ChosenRules):
    paper: Literal["a4", "letter"] = "a4"


@router.post("/rules")
async def try_rules(body: ChosenRules, house: TheTables) -> Json:
    sheet = body.read(house)
    ranges = RANGES | {"numbers": NUMBERS, "copies": COPIES}
    limits = {key: [values[0], values[-1]] for key, values in ranges.items()}
    return ruleset(sheet) | {"cards": len(sheet.rules.cards), "ranges": limits}


@router.post("/printout")
async def printout(body: Printout, house: TheTables) -> Response:
    pdf = await house.analyst.ask("formats.printout:printout", body.read(house), body.paper)
    return download(pdf, "three-card-hanabi.pdf", "application/pdf")


@router.post("/sheets/read")
async def read_a_sheet(request: Request, house: TheTables) -> Json:
    """The body is the sheet's file, as it is."""
    text = as_text(await request.body())
    sheet, notes = await house.file_reader.ask("formats.sheet.reading:read_sheet", text)
    return {**sheet.fields(), "notes": notes}


@router.post("/sheets/write")
async def write_a_sheet(body: ChosenRules, house: TheTables) -> Response:
    return download(write_sheet(body.read(house)), "three-card-hanabi.md", "text/markdown")
