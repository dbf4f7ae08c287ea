"""The routes for a class."""

from three_card_hanabi.server.routes.classes import debrief, looking, rounds, students, studio
from three_card_hanabi.server.routes.common import new_router

router = new_router("")
for part in (looking, students, rounds, studio, debrief):
    router.routes += part.router.routes
