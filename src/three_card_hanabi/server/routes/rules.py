"""The routes for trying out rules, and for sharing and printing them."""

from typing import Literal

from fastapi import Request, Response

from three_card_hanabi.formats import jobs
from three_card_hanabi.play.variants.tried_rules import TriedRules, tried_rules
from three_card_hanabi.server.routes.common import (
    ChosenRules,
    Shared,
    TheServices,
    download,
    gives_file,
    new_router,
    shared,
)
from three_card_hanabi.text import reader_language

router = new_router("/api")


class Printout(ChosenRules):
    paper: Literal["a4", "letter"] = "a4"


@router.post("/rules")
async def try_rules(body: ChosenRules, services: TheServices) -> TriedRules:
    return tried_rules(body.applied_to(services.variant))


@router.get("/variants/address")
async def variants_address(request: Request) -> Shared:
    """Where another device finds the page that reads a variant's link."""
    return shared(request, "/v")


@router.post("/printout", **gives_file("application/pdf"))
async def printout(body: Printout, services: TheServices) -> Response:
    variant, language = body.applied_to(services.variant), reader_language.get().tag
    pdf = await services.slow_worker.run(jobs.printout, variant, body.paper, language)
    return download(pdf, "three-card-hanabi.pdf", "application/pdf")
