"""What was understood from a rule sheet."""

from rich.console import Group
from rich.text import Text

from three_card_hanabi.engine.settings import SETTINGS
from three_card_hanabi.engine.story import tell_setting
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.text import capitalised, printable


def understood(setup: Setup, file: str) -> Group:
    lines = [Text(setup.title, style="bold")] if setup.title else []
    lines.append(Text(f"Rules understood from {printable(file)}:"))
    for key, value in setup.rules.settings().items():
        line = f"  {capitalised(tell_setting(key, value))}"
        if key in setup.rules.changed:
            usual = tell_setting(key, SETTINGS[key].default)
            lines.append(Text(f"{line}  (usually {usual})", style="bold"))
        else:
            lines.append(Text(line))
    questions = (Text(f"  {n}. {it.text}") for n, it in enumerate(setup.questions, 1))
    return Group(*lines, "Questions:", *questions)
