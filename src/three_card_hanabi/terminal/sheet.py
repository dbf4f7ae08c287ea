"""What was understood from a rule sheet."""

from rich.console import Group
from rich.text import Text

from three_card_hanabi.engine.settings import SHEET
from three_card_hanabi.engine.story import tell_setting
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.words import sheet as words
from three_card_hanabi.words.grammar import printable, sentence


def understood(sheet: Setup, file: str) -> Group:
    lines = [Text(sheet.title, style="bold")] if sheet.title else []
    lines.append(Text(words.UNDERSTOOD.format(file=printable(file))))
    for key, value in sheet.rules.settings().items():
        line = f"  {sentence(tell_setting(key, value))}"
        usually = words.USUALLY.format(value=tell_setting(key, SHEET[key]))
        changed = Text(f"{line}  ({usually})", style="bold")
        lines.append(Text(line) if value == SHEET[key] else changed)
    questions = (Text(f"  {n}. {question}") for n, question in enumerate(sheet.questions, 1))
    return Group(*lines, words.QUESTIONS, *questions)
