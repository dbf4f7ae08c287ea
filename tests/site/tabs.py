"""The site's Python, run natively."""

import json

from three_card_hanabi.play.room.pace import Pace
from three_card_hanabi.site.answering.tab import Tab


class KeyValueStore(dict):
    overruled = False
    put, names = dict.__setitem__, dict.keys

    async def settled(self):
        return not self.overruled


class InBrowser:
    def __init__(self, runner, store):
        self.runner, self.tab = runner, Tab(store, None, Pace(bot_pause=600))

    def send(self, method, path, content, key, language="en-XA"):
        reply = self.runner.run(self.tab.answer(method, path, content, key, language))
        return reply.ok, reply.content, reply.file_name

    def ask(self, method, path, body=None, key=""):
        return json.loads(self.send(method, path, json.dumps(body).encode(), key)[1])

    def start_table(self):
        ticket = self.ask("POST", "/tables", {"name": "One", "teammates": ["Two", "Three"]})
        return f"/tables/{ticket['code']}", ticket["key"]
