"""A bot from its name. Only the command line uses this: a table never loads code."""

import importlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from three_card_hanabi.bots import HONEST_BOTS, Bot, Choice, UnknownBot
from three_card_hanabi.bots.trained import PartnerBot, TeamBot, method_fits
from three_card_hanabi.engine import Game, HanabiError, Rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.text import English, Message, printable, quoted

CHEAT = "open-hands"


def load_player(name: str | Callable[[], Bot]) -> Callable[[], Callable[[Game], Choice]]:
    """Makes one seat's player. An honest bot is handed its view, and never the game."""
    if name == CHEAT:
        from three_card_hanabi.bots.open_hands import OpenHands

        return lambda: OpenHands().cheat
    make_bot = load_bot(name) if isinstance(name, str) else name

    def seated() -> Callable[[Game], Choice]:
        bot = make_bot()
        return lambda game: bot.choose(game.view(game.to_move))

    return seated


def falls_back(name: str, rules: Rules) -> bool:
    return name in (PartnerBot.name, TeamBot.name) and not method_fits(rules)


def caveat(name: str, rules: Rules) -> English | None:
    """What must be said beside this bot's results."""
    if falls_back(name, rules):
        return English(Message("bot.plays-as-simple", bot=name))
    return English(Message("bot.cheats", bot=name)) if name == CHEAT else None


def load_bot(name: str) -> Callable[[], Bot]:
    """`module:Class` is looked for among the installed packages, then in the current folder."""
    if name in HONEST_BOTS:
        return HONEST_BOTS[name]
    module, colon, attribute = name.partition(":")
    if not colon:
        raise UnknownBot.called(name, [*HONEST_BOTS, CHEAT])
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found: Callable[[], Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        fault = printable(f"{type(error).__name__}: {error}")
        raise HanabiError(f"cannot load the bot {quoted(name)}: {fault}") from error
    if not (isinstance(found, type) and hasattr(found, "choose")):
        raise HanabiError(f"{quoted(name)} is not a class with a choose(view) method.")
    return found


@contextmanager
def asked(number: int) -> Iterator[None]:
    """Turns a fault in someone's bot, at that move, into one line that says where it was."""
    try:
        yield
    except HanabiError:
        raise
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        file = Path(where.filename).name
        fault = f"{type(error).__name__}: {error} ({file}, line {where.lineno})"
        raise MoveError(printable(fault), number) from error
