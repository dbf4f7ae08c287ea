"""The routes for playing a deal that others play too: a day's, or a friend's."""

from three_card_hanabi.play.views.shapes import Ticket
from three_card_hanabi.server.routes.common import Body, ChosenRules, TheServices, new_router

router = new_router("/api")


class NewDaily(Body):
    name: str
    day: str


class NewChallenge(ChosenRules):
    name: str
    deal: str
    seat: int


@router.post("/daily")
async def start_daily(body: NewDaily, services: TheServices) -> Ticket:
    room, key = services.tables.start_daily(body.name, body.day)
    return room.ticket(key)


@router.post("/challenges")
async def start_challenge(body: NewChallenge, services: TheServices) -> Ticket:
    variant = body.applied_to(services.variant)
    room, key = services.tables.start_challenge(body.name, variant, body.deal, body.seat)
    return room.ticket(key)
