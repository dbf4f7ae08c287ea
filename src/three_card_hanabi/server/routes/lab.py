"""The lab page's route."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi.responses import StreamingResponse

from three_card_hanabi.lab.shapes import Report
from three_card_hanabi.routes.bodies import ChosenRules
from three_card_hanabi.server.responses import as_json
from three_card_hanabi.server.routes.common import TheServices, new_router

router = new_router("/api")


class Lines(StreamingResponse):
    media_type = "application/x-ndjson"


@router.post("/lab", response_class=Lines, responses={200: {"model": Report}})
async def figures(body: ChosenRules, services: TheServices) -> Lines:
    """A report on each line."""
    rules = body.applied_to(services.variant).rules
    services.lab.check_room_for(rules)

    async def lines() -> AsyncIterator[bytes]:
        async with aclosing(services.lab.reports(rules)) as reports:
            async for report in reports:
                yield as_json(report) + b"\n"

    return Lines(lines())
