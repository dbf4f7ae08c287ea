"""A game with bots through in-memory ports. Run as a program, it prints what happened."""

import asyncio
import json
import sys
from dataclasses import replace

from three_card_hanabi.play.ports import KeptGame
from three_card_hanabi.play.room.finished import FinishedGame
from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.play.room.tables import Tables
from three_card_hanabi.play.table.codes import new_code
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.play.views import aids
from three_card_hanabi.text import english


class Memory:
    def __init__(self):
        self.tables, self.reviews = {}, {}

    def free_code(self):
        return new_code()

    def load(self, code):
        return self.tables[code]

    def save(self, table):
        self.tables[table.code] = table
        if table.game and table.game.outcome:
            answers = tuple(table.written())
            kept = KeptGame(table.variant, table.record(), table.reasons, answers, table.code)
            self.save_review(table.review, replace(kept, facts=table.facts))

    save_move = save

    def load_review(self, review):
        return self.reviews[review]

    def save_review(self, review, game):
        self.reviews[review] = game


class RightHere:
    async def run(self, job, *arguments):
        return job(*arguments)


async def play():
    tables = Tables(Memory(), RightHere(), Pace(bot_pause=0))
    room, key = tables.start_table("One", Variant())
    room.add_bot(key, "partner")
    room.add_bot(key, "simple")
    with room.watch(key, english()) as feed:
        while not (view := await feed.get())["over"]:
            if view["legal_moves"]:
                await aids.deductions(tables.bot_work, room.table, 1)
                hint = await room.hint(key)
                room.move(key, view["turn"], hint["move"])
    tables.close()
    return view, FinishedGame(tables, view["ending"]["review"]).write_answer(key, 0, "Never")


if __name__ == "__main__":
    view, answers = asyncio.run(play())
    print(json.dumps({"view": view, "answers": answers, "modules": list(sys.modules)}, default=str))
