"""A bot's turn at a table, which always ends in a legal move."""

import logging
from collections.abc import Callable

from three_card_hanabi.bots import Bot, Choice
from three_card_hanabi.engine import Discard, IllegalMove, View, read_move
from three_card_hanabi.server.worker import Worker
from three_card_hanabi.words.bots import STAND_BY

log = logging.getLogger(__name__)


async def bot_choice(helper: Worker, make_bot: Callable[[], Bot], view: View) -> Choice:
    try:
        choice: Choice = await helper.ask("play.jobs:choice", make_bot, view)
        if reason := view.why_not(read_move(choice.move)):
            raise IllegalMove(reason, view.turn + 1)
    except Exception:
        log.exception("The bot in seat %d failed, so a legal move is made for it", view.seat)
        legal = view.legal_moves
        return Choice(next((it for it in legal if isinstance(it, Discard)), legal[-1]), STAND_BY)
    return choice
