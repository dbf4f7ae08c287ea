"""Help for a player. It is made from their seat's view alone, so it can betray nothing."""

from three_card_hanabi.bots import DEFAULT_BOT, HONEST_BOTS
from three_card_hanabi.engine.story import with_names
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.table import Table
from three_card_hanabi.play.views import Json, gives_hints
from three_card_hanabi.server.worker import Worker


async def hint(helper: Worker, table: Table, seat: int) -> Json:
    if not (table.game and gives_hints(table, seat)):
        raise Refusal("no-hints")
    view = table.game.view(seat)
    choice = await helper.ask("play.jobs:choice", HONEST_BOTS[DEFAULT_BOT], view)
    return {"turn": view.turn, "move": str(choice.move), "why": with_names(choice.why, table.names)}


async def deductions(helper: Worker, table: Table, seat: int) -> Json:
    if not table.game:
        raise Refusal("not-dealt")
    cards = await helper.ask("play.jobs:deductions", table.game.view(seat), table.names)
    return {"game": table.game_number, "turn": table.game.turn, "cards": cards}
