"""Help for a player. It is made from their seat's view alone, so it can betray nothing."""

import asyncio

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.engine.deduction import why_not_card
from three_card_hanabi.engine.story import with_names
from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.table import Table
from three_card_hanabi.table.views import Json, gives_hints


async def hint(table: Table, seat: int) -> Json:
    if not (table.game and gives_hints(table, seat)):
        raise Refusal("no-hints")
    view = table.game.view(seat)
    choice = await asyncio.to_thread(HONEST_BOTS[DEFAULT_BOT]().choose, view)
    return {"turn": view.turn, "move": str(choice.move), "why": with_names(choice.why, table.names)}


async def deductions(table: Table, seat: int) -> Json:
    """For each of their cards, by id: every card of the game, and why it cannot be that one."""
    if not table.game:
        raise Refusal("not-dealt")
    view, kinds = table.game.view(seat), dict.fromkeys(table.rules.cards)

    def worked_out() -> Json:
        return {
            str(told.id): [
                card._asdict() | {"why_not": why_not_card(view, slot, card, table.names)}
                for card in kinds
            ]
            for slot, told in enumerate(view.own)
        }

    return {
        "game": table.game_number,
        "turn": view.turn,
        "cards": await asyncio.to_thread(worked_out),
    }
