"""A bot from its name. Only the command line uses this: a table never loads code."""

import importlib
import inspect
import random
import sys
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from three_card_hanabi.bots import RESEARCH_BOTS, Bot, Choice, UnknownBot
from three_card_hanabi.bots.bot import BuiltIn
from three_card_hanabi.bots.simple import SimpleBot
from three_card_hanabi.bots.trained import TeamBot
from three_card_hanabi.engine import Game, HanabiError, Rules
from three_card_hanabi.engine.errors import MoveError
from three_card_hanabi.text import Message, Text, printable, quoted, sentences

CHEAT = "open-hands"
BUILT_IN = (*RESEARCH_BOTS, CHEAT)
NOT_THE_BOTS = ("three_card_hanabi", "importlib", "functools", "_sitebuiltins")  # Their code.

NameOrClass = str | Callable[[], Bot]
Player = Callable[[Game], Choice]


class OurExit(SystemExit):
    """The command is ending itself, perhaps during a bot's `print`. That is not the bot's fault."""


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


def as_choice(choice: object) -> Choice:
    """Someone's bot may return anything that has a `move`."""
    if isinstance(choice, Choice):
        return choice
    if not hasattr(choice, "move"):
        raise MoveError(f"choose returned {quoted(choice)}, and should return Choice(move).")
    return Choice(choice.move, getattr(choice, "why", ""))


def caveat(team: str | tuple[NameOrClass, ...], rules: Rules) -> Text | None:
    """What must be said beside the results of one bot, or of several that play together."""
    found = caveats((team,) if isinstance(team, str) else team, rules)
    return sentences(*found) if found else None


def caveats(team: tuple[NameOrClass, ...], rules: Rules) -> list[Message]:
    """The same, a sentence at a time."""
    bots, found = list(dict.fromkeys(team)), []
    for name in (bot for bot in bots if isinstance(bot, str)):
        if not _knows(name, rules):
            fallback = "bot.plays-as-simple" if SimpleBot.knows(rules) else "bot.plays-at-random"
            found.append(Message(fallback, bot=name))
        elif name == CHEAT:
            found.append(Message("bot.cheats", bot=name))
        elif name == TeamBot.name and len(bots) > 1 and rules.has_clues:
            found.append(Message("bot.code-among-strangers", bot=name))
    return found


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
    if ":" not in name and "." not in name:
        raise UnknownBot.called(name, BUILT_IN)
    try:
        return _bot_class(name)
    except (Exception, SystemExit) as error:
        cause = _misnamed(name) or (error if isinstance(error, HanabiError) else _fault(error))
        raise HanabiError(printable(f"cannot load the bot {quoted(name)}: {cause}")) from error


def _bot_class(name: str) -> Callable[[], Bot]:
    module, _, attribute = name.partition(":")
    if not attribute:
        raise HanabiError("name its class too, as module:Class.")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    found = getattr(importlib.import_module(module), attribute)
    if not (isinstance(found, type) and hasattr(found, "choose")):
        raise HanabiError("it is not a class with a choose(view) method.")
    try:
        inspect.signature(found).bind()
    except TypeError as error:
        raise HanabiError(
            f"each game makes one as {attribute}(), but that is {error}. Give it a default."
        ) from None
    except ValueError:
        pass  # A compiled class may not tell its arguments.
    return found


def _misnamed(name: str) -> str | None:
    """Advice, if the name is why a bot did not load."""
    place, _, attribute = name.rpartition(":" if ":" in name else ".")
    if ":" not in name and attribute == "py":
        place, attribute = name, "Class"
    path = PureWindowsPath(place)  # It reads either kind of slash.
    proper = f"{path.name.removesuffix('.py')}:{attribute}"
    if path.parent.name or path.anchor:
        return f"write {proper}, and run this in its folder or add that folder to PYTHONPATH."
    if proper != name:
        return f"write it as module:Class, such as {proper}."
    own, loaded = Path(f"{place}.py"), sys.modules.get(place)
    source = Path(getattr(loaded, "__file__", None) or "")
    if loaded and own.is_file() and own.resolve() != source.resolve():
        return f"Python already has a module called {place}, which hides {own}. Rename yours."
    return None


def seed_bots(seed: int | str) -> None:
    """For those that choose at random. NumPy takes only a number, and is not loaded for this."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(zlib.crc32(str(seed).encode()))


@contextmanager
def asked(number: int) -> Iterator[None]:
    """Turns a fault in someone's bot, at that move, into one line that says where it was."""
    try:
        yield
    except HanabiError as error:
        if isinstance(error, MoveError) and error.number:
            raise
        raise MoveError(error.message, number) from error
    except OurExit:
        raise
    except (Exception, SystemExit) as error:
        raise MoveError(printable(_fault(error)), number) from error


def _fault(error: BaseException) -> str:
    """With the last line that it passed through, other than ours and those that import."""
    fault = f"{type(error).__name__}: {error}"
    if isinstance(error, SystemExit):
        fault = f"it called exit({error.code!r})"
    for frame, line in reversed([*traceback.walk_tb(error.__traceback__)]):
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package not in NOT_THE_BOTS:
            return f"{fault} ({Path(frame.f_code.co_filename).name}, line {line})"
    return fault
