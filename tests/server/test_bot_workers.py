"""Nobody waits for `team`'s search, or for the compiler."""

import asyncio
import os
import subprocess
import sys

from three_card_hanabi.bots.trained import PartnerBot, TeamBot
from three_card_hanabi.server.workers import bot_workers


def test_a_job_for_team_has_its_own_process_and_sets_the_compiler_going_once(monkeypatch):
    compiled = []

    async def compile_slowly(team):
        compiled.append(True)
        await asyncio.Event().wait()

    async def scenario():
        workers = bot_workers.BotWorkers(timeout=60)
        try:
            quick = await workers.run(os.getpid)
            await workers.run(str, PartnerBot)
            assert not compiled
            await asyncio.gather(workers.run(str, TeamBot), workers.run(str, TeamBot))
            assert await workers._team.run(os.getpid) != quick == await workers.run(os.getpid)
        finally:
            await workers.close()

    monkeypatch.setattr(bot_workers, "_compile", compile_slowly)
    asyncio.run(scenario())
    assert compiled == [True]


def test_both_bots_move_where_there_is_no_numba():
    script = """
import sys
sys.modules["numba"] = None
from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.engine import Game, Rules
rules = Rules(colours=2, hand_size=1)
view = Game.deal(rules, rules.cards).view(1)
print(*(HONEST_BOTS[name]().choose(view).move in view.legal_moves for name in ("partner", "team")))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True True\n"
