"""A bot in its seat: from joining, through rematches and lost connections, to leaving.

It asks for the view again and again, so a restart or a lost answer needs no state to be mended.
"""

import re
import secrets
import time
from collections.abc import Callable
from typing import Any

from three_card_hanabi.bots import DEFAULT_BOT
from three_card_hanabi.bots.checking import BotFault, Teammate
from three_card_hanabi.client.routes import Refused, Routes, Unanswered
from three_card_hanabi.client.views import view_from
from three_card_hanabi.engine import HanabiError, read_rules
from three_card_hanabi.play.views.shapes import PlayerView, TableView
from three_card_hanabi.text import printable

SOONEST_LOOK = 0.02  # Seconds. The wait doubles for as long as nothing happens,
LATEST_LOOK = 0.5  # up to this.
SECONDS_BETWEEN_TRIES = 1.0
# The table has moved on since the last look. The last two are after a rematch moves the seats.
OVERTAKEN = ("stale-turn", "stale-game", "bot-is-playing", "not-away", "not-your-seat")

Position = tuple[int, int]  # A game's number, and its turn.


class Sitting:
    def __init__(
        self,
        routes: Routes,
        make_bot: Callable[[], Teammate],
        pause: float,
        say: Callable[[str], None],
        warn: Callable[[str], None],
    ) -> None:
        self._routes, self._make_bot, self._pause = routes, make_bot, pause
        self._say, self._warn = say, warn
        self._bot = make_bot()  # A new one for each game.
        self._failed_at: Position | None = None
        self._handed_over = False  # By this program, and not because the server timed out.
        self.faults = 0

    def check_table(self) -> None:
        """A wrong address, or rules from a later release, are found before a seat is taken."""
        seen = self._routes.ask("GET", as_visitor=True)
        if "players" not in seen or not all("remote" in it for it in seen["players"]):
            raise HanabiError("that server is too old to seat a bot from another computer.")
        read_rules(seen["rules"])

    def check_key(self) -> None:
        """Before coming back. Joining with a key that has no seat would take a new one."""
        try:
            self._routes.ask("GET")
        except Refused as refusal:
            if refusal.kind != "wrong-key":
                raise
            raise HanabiError(
                "that key has no seat at this table. Check it, or leave out --key to take a new "
                "seat. A bot that left before the deal has given up its seat."
            ) from None

    def join(self, bot: str, name: str) -> None:
        """It replaces any other program that has this key."""
        label = re.sub(r"[^\w.:-]", "_", bot)[-100:]  # As the route takes it.
        self._routes.run = secrets.token_hex(8)
        who = {"remote_bot": label, "name": name, "key": self._routes.key, "run": self._routes.run}
        try:
            ticket = self._ask("POST", "/seats", as_visitor=True, **who)
        except Refused as refusal:
            if refusal.kind != "table-full":
                raise
            raise HanabiError(
                "every seat at that table is taken. Start one with a seat left empty, "
                "or give --key to come back to your bot's seat."
            ) from None
        seated = "{name}, played by {bot}, has seat {seat} at table {code}."
        self._say(printable(seated.format(bot=bot, **ticket)))

    def play(self, games: int | None) -> None:
        """Until it has seen that many games end, or for ever."""
        before: TableView = self._look()
        self._handed_over = _own(before)["stand_in"]  # It is coming back.
        wait, ended = SOONEST_LOOK, 0
        while games is None or ended < games:
            if not self._act(before):
                time.sleep(wait)
            seen = self._look()
            moved = _position(seen) != _position(before)
            wait = SOONEST_LOOK if moved else min(2 * wait, LATEST_LOOK)
            for line in _endings(before, seen):
                self._say(line)
                self._bot, ended = self._make_bot(), ended + 1
            before = seen

    def leave(self) -> None:
        """One try. If it fails, the server stands in by itself, a little later."""
        try:
            seen = self._routes.ask("GET")
            if seen["dealt"]:
                self._routes.ask("PUT", f"/seats/{seen['seat']}/stand-in")
                self._say(f"It has left. The server's {DEFAULT_BOT} plays in its place.")
            else:
                self._routes.ask("DELETE", f"/seats/{seen['seat']}")
                self._say("It has left, and its seat is free.")
        except Unanswered:
            self._warn("The server could not be told that the bot has left.")
        except Refused:
            pass  # It has no seat to leave, or another program has it now.

    def _look(self) -> TableView:
        try:
            seen: TableView = self._ask("GET")
        except Refused as refusal:
            if refusal.kind == "wrong-key":
                raise HanabiError("someone at the table has removed the bot.") from None
            raise
        return seen

    def _act(self, seen: TableView) -> bool:
        """Whether there was anything to do."""
        stand_in = f"/seats/{seen['seat']}/stand-in"
        try:
            if _position(seen) == self._failed_at:
                if _own(seen)["stand_in"]:
                    return False
                self._handed_over = True
                self._ask("PUT", stand_in)
            elif _own(seen)["stand_in"]:
                self._ask("DELETE", stand_in)
                if not self._handed_over:
                    self._warn(f"The server had no move in time, so {DEFAULT_BOT} stood in.")
                self._handed_over = False
            elif seen["legal_moves"]:
                self._move(seen)
            else:
                return False
        except Refused as refusal:
            if refusal.kind not in OVERTAKEN:
                raise
        return True

    def _move(self, seen: TableView) -> None:
        # The pause runs beside the thinking, so its length says nothing about the cards.
        due = time.monotonic() + self._pause
        try:
            choice = self._bot.choose(view_from(seen))
        except BotFault as fault:
            self._warn(f"In game {seen['game']}, {fault}\nThe server's {DEFAULT_BOT} moves for it.")
            self._failed_at, self.faults = _position(seen), self.faults + 1
            return
        time.sleep(max(0, due - time.monotonic()))
        self._ask("POST", "/moves", game=seen["game"], turn=seen["turn"], move=str(choice.move))

    def _ask(self, method: str, path: str = "", **body: Any) -> Any:
        """Until it is answered. Each of these requests is safe to repeat."""
        lost = False
        while True:
            try:
                answer = self._routes.ask(method, path, **body)
            except Unanswered as error:
                if not lost:
                    self._warn(f"hanabi: {error} It will keep trying.")
                lost = True
                time.sleep(SECONDS_BETWEEN_TRIES)
            else:
                if lost:
                    self._warn("The server is back.")
                return answer


def _position(seen: TableView) -> Position:
    return seen["game"], seen["turn"]


def _own(seen: TableView) -> PlayerView:
    return next(player for player in seen["players"] if player["seat"] == seen["seat"])


def _endings(before: TableView, seen: TableView) -> list[str]:
    """A line for each game that has ended between two looks. A quick rematch hides its score."""
    first = before["game"] + 1 if before["over"] else before["game"]
    lines = [f"Game {number} is over." for number in range(first, seen["game"])]
    if seen["over"] and seen["game"] >= first:
        lines.append(f"Game {seen['game']} is over: {seen['score']} of {seen['max_score']}.")
    return lines
