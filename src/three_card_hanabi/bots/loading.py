"""A bot from its name. Only the command line uses this: a table never loads code."""

import importlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from three_card_hanabi.bots import RESEARCH_BOTS, Bot, Choice, UnknownBot
from three_card_hanabi.bots.bot import BuiltIn
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.bots.trained import TeamBot
from three_card_hanabi.engine import Game, HanabiError, Rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.text import English, Message, printable, quoted, sentences

CHEAT = "open-hands"
BUILT_IN = (*RESEARCH_BOTS, CHEAT)

NameOrClass = str | Callable[[], Bot]
Player = Callable[[Game], Choice]


def load_player(name: NameOrClass) -> Callable[[], Player]:
    """Makes one seat's player. An honest bot is handed its view, and never the game."""
    if name == CHEAT:
        from three_card_hanabi.bots.open_hands import OpenHands

        return lambda: OpenHands().cheat
    make_bot = load_bot(name) if isinstance(name, str) else name

    def seated() -> Player:
        bot = make_bot()
        return lambda game: as_choice(bot.choose(game.view(game.to_move)))

    return seated


def as_choice(choice: Choice) -> Choice:
    if not hasattr(choice, "move"):
        raise MoveError(f"choose returned {quoted(choice)}, and should return Choice(move).")
    return choice


def caveat(team: str | tuple[NameOrClass, ...], rules: Rules) -> English | None:
    """What must be said beside the results of one bot, or of several that play together."""
    said = caveats((team,) if isinstance(team, str) else team, rules)
    return English(cast(Message, sentences(*said))) if said else None


def caveats(team: tuple[NameOrClass, ...], rules: Rules) -> list[Message]:
    """The same, a sentence at a time."""
    bots, said = list(dict.fromkeys(team)), []
    for name in (bot for bot in bots if isinstance(bot, str)):
        if not _knows(name, rules):
            fallback = "bot.plays-as-simple" if SimpleBot.knows(rules) else "bot.plays-at-random"
            said.append(Message(fallback, bot=name))
        elif name == CHEAT:
            said.append(Message("bot.cheats", bot=name))
        elif name == TeamBot.name and len(bots) > 1 and rules.has_clues:
            said.append(Message("bot.code-among-strangers", bot=name))
    return said


def _knows(name: str, rules: Rules) -> bool:
    """Someone's own bot answers for itself."""
    if name == CHEAT:
        from three_card_hanabi.bots.open_hands import OpenHands

        return OpenHands.knows(rules)
    bot = RESEARCH_BOTS.get(name)
    return bot.knows(rules) if isinstance(bot, type) and issubclass(bot, BuiltIn) else True


def load_bot(name: str) -> Callable[[], Bot]:
    """`module:Class` is looked for among the installed packages, then in the current folder."""
    if name in RESEARCH_BOTS:
        return RESEARCH_BOTS[name]
    module, colon, attribute = name.partition(":")
    if not colon:
        raise UnknownBot.called(name, BUILT_IN)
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
    except HanabiError as error:
        if isinstance(error, MoveError) and error.number:
            raise
        raise MoveError(error.message, number) from error
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        file = Path(where.filename).name
        fault = f"{type(error).__name__}: {error} ({file}, line {where.lineno})"
        raise MoveError(printable(fault), number) from error
