"""A bot's turn at a table, which always ends in a legal move."""

import asyncio
import logging
from collections.abc import Callable

from three_card_hanabi.bots import Bot
from three_card_hanabi.engine import Discard, IllegalMove, Move, View, read_move

log = logging.getLogger(__name__)


async def bot_move(make_bot: Callable[[], Bot], view: View, patience: float) -> Move:
    """The bot thinks in a thread, so that no other table waits for it."""
    try:
        thinking = asyncio.to_thread(lambda: make_bot().choose(view))
        move = read_move((await asyncio.wait_for(thinking, patience)).move)
        if reason := view.why_not(move):
            raise IllegalMove(reason, view.turn + 1)
    except Exception:
        log.exception("The bot in seat %d failed, so a legal move is made for it", view.seat)
        legal = view.legal_moves
        return next((move for move in legal if isinstance(move, Discard)), legal[-1])
    return move
