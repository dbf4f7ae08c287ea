"""What a server does unasked, for as long as it runs."""

import asyncio
import logging
import time
from contextlib import aclosing, suppress

from three_card_hanabi.table.refusal import Refusal
from three_card_hanabi.table.school import School

log = logging.getLogger(__name__)

EXPIRED_AT_A_TIME = 50  # So that a backlog delays no move.


async def keep(school: School) -> None:
    """Until cancelled."""
    async with aclosing(school.house) as house, asyncio.TaskGroup() as tasks:
        tasks.create_task(house.store.finish_checking())
        tasks.create_task(_warm_up(school))
        while True:
            await asyncio.sleep(house.pace.tick)
            house.tidy()
            with suppress(Refusal):  # It can wait until the disk has room.
                _expire(school)


async def _warm_up(school: School) -> None:
    await asyncio.sleep(2)  # The first page comes first.
    try:
        await school.house.helper.ask("bots.trained:warm_up")
    except Exception:
        log.exception("The bots could not be loaded in advance")


def _expire(school: School) -> None:
    house, now = school.house, time.time()
    house.forget(house.store.expire_tables(now - house.pace.table_kept, EXPIRED_AT_A_TIME))
    if code := house.store.class_unused_since(now - house.pace.class_kept):
        school.delete(school.classroom(code))
