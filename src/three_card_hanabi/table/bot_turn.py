"""A bot's turn at a table, which always ends in a legal move."""

import asyncio
import logging
from collections.abc import Callable

from three_card_hanabi.bots import Bot, Choice
from three_card_hanabi.engine import Discard, IllegalMove, View, read_move
from three_card_hanabi.words.bots import STAND_BY

log = logging.getLogger(__name__)


async def bot_choice(make_bot: Callable[[], Bot], view: View, patience: float) -> Choice:
    """The bot thinks in a thread, so that no other table waits for it."""
    try:
        thinking = asyncio.to_thread(lambda: make_bot().choose(view))
        choice = await asyncio.wait_for(thinking, patience)
        if reason := view.why_not(read_move(choice.move)):
            raise IllegalMove(reason, view.turn + 1)
    except Exception:
        log.exception("The bot in seat %d failed, so a legal move is made for it", view.seat)
        legal = view.legal_moves
        return Choice(next((it for it in legal if isinstance(it, Discard)), legal[-1]), STAND_BY)
    return choice
