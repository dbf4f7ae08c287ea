"""A bot's turn at a table, which always ends in a legal move."""

import logging
from collections.abc import Callable

from three_card_hanabi.bots import Bot, Choice
from three_card_hanabi.engine import Discard, IllegalMove, View, read_move
from three_card_hanabi.play.facts import BOT_FAILED
from three_card_hanabi.play.ports import SlowWork
from three_card_hanabi.text import English

log = logging.getLogger(__name__)


def choose(make_bot: Callable[[], Bot], view: View) -> Choice:
    return make_bot().choose(view)


async def legal_choice(work: SlowWork, make_bot: Callable[[], Bot], view: View) -> Choice:
    try:
        choice = await work.run(choose, make_bot, view)
        if reason := view.why_not(read_move(choice.move)):
            raise IllegalMove(reason, view.turn + 1)
    except Exception:
        log.exception("The bot in seat %d failed, so a legal move is made for it", view.seat)
        legal = view.legal_moves
        move = next((it for it in legal if isinstance(it, Discard)), legal[-1])
        return Choice(move, English(BOT_FAILED))
    return choice
