"""A bot from its name. Only the command line uses this: a table never loads code."""

import importlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

from three_card_hanabi.bots import HONEST_BOTS, Bot
from three_card_hanabi.engine import HanabiError
from three_card_hanabi.words import bots as words
from three_card_hanabi.words.grammar import printable, quoted, suggestion
from three_card_hanabi.words.table import REFUSALS


def load_bot(name: str) -> Callable[[], Bot]:
    """`module:Class` is looked for among the installed packages, then in the current folder."""
    if name in HONEST_BOTS:
        return HONEST_BOTS[name]
    module, colon, attribute = name.partition(":")
    if not colon:
        hint = suggestion(name, HONEST_BOTS)
        raise HanabiError(REFUSALS["no-bot"].format(name=quoted(name), suggestion=hint))
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found: Callable[[], Bot] = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        fault = printable(f"{type(error).__name__}: {error}")
        raise HanabiError(words.NO_MODULE.format(name=quoted(name), fault=fault)) from error
    if not (isinstance(found, type) and hasattr(found, "choose")):
        raise HanabiError(words.NOT_A_BOT.format(name=quoted(name)))
    return found


def described(error: Exception) -> str:
    """What went wrong in someone's bot, and where, on one line."""
    where = traceback.extract_tb(error.__traceback__)[-1]
    facts = {"kind": type(error).__name__, "message": error, "line": where.lineno}
    return printable(words.EXCEPTION.format(file=Path(where.filename).name, **facts))
