"""What a server does unasked, for as long as it runs."""

import asyncio
import logging
import time
from contextlib import aclosing, suppress

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.words.table import UNREADABLE_CLASS

log = logging.getLogger(__name__)

EXPIRED_AT_A_TIME = 50  # So that a backlog delays no move.


async def keep(school: Classes) -> None:
    """Until cancelled."""
    async with aclosing(school.house) as house, asyncio.TaskGroup() as tasks:
        tasks.create_task(house.store.finish_checking())
        tasks.create_task(_warm_up(school))
        unreadable = set[str]()
        while True:
            house.tidy()
            with suppress(Refusal):  # It can wait until the disk has room.
                _expire_tables(house)
                _expire_a_class(school, unreadable)
            await asyncio.sleep(house.pace.tick)


async def _warm_up(school: Classes) -> None:
    await asyncio.sleep(2)  # The first page comes first.
    try:
        await school.house.helper.ask("bots.trained:warm_up")
    except Exception:
        log.exception("The bots could not be loaded in advance")


def _expire_tables(house: Tables) -> None:
    """The clock can jump, so whatever is in use stays, however old it looks."""
    long_ago = time.time() - house.pace.table_kept
    for code in house.store.tables_unused_since(long_ago, EXPIRED_AT_A_TIME):
        if house.in_use(code):
            house.store.renew(code)
        else:
            house.store.expire_table(code)


def _expire_a_class(school: Classes, unreadable: set[str]) -> None:
    store, long_ago = school.house.store, time.time() - school.house.pace.class_kept
    if not (code := store.class_unused_since(long_ago, skipping=unreadable)):
        return
    if school.in_use(code):
        store.renew(code)
        return
    try:
        classroom = store.load_class(code)
    except Refusal:
        log.error(UNREADABLE_CLASS.format(code=code))
        unreadable.add(code)
    else:
        school.delete(classroom)
