"""The routes for trying out rules, and for printing them."""

from typing import Literal

from fastapi import Response

from three_card_hanabi.play.tried_rules import TriedRules, tried_rules
from three_card_hanabi.server import jobs
from three_card_hanabi.server.routes.common import (
    ChosenRules,
    TheServices,
    download,
    gives_file,
    new_router,
)

router = new_router("/api")


class Printout(ChosenRules):
    paper: Literal["a4", "letter"] = "a4"


@router.post("/rules")
async def try_rules(body: ChosenRules, services: TheServices) -> TriedRules:
    return tried_rules(body.applied_to(services.setup))


@router.post("/printout", **gives_file("application/pdf"))
async def printout(body: Printout, services: TheServices) -> Response:
    pdf = await services.slow_worker.run(jobs.printout, body.applied_to(services.setup), body.paper)
    return download(pdf, "three-card-hanabi.pdf", "application/pdf")
