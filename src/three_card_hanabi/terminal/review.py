"""A game's review."""

from collections.abc import Sequence

from rich.console import Group
from rich.padding import Padding
from rich.text import Text

from three_card_hanabi.analysis.questions import Question, moments
from three_card_hanabi.analysis.review import Review
from three_card_hanabi.engine import Record
from three_card_hanabi.terminal.ink import rich_text
from three_card_hanabi.text import Message, printable, to_reader


def reviewed(record: Record, review: Review, questions: Sequence[Question]) -> Group:
    def indented(text: Message | str) -> Padding:
        return Padding(Text(printable(to_reader(text))), (0, 0, 0, 2), expand=False)

    lines: list[Text | Padding] = [rich_text(review.summary, "bold")]
    if review.in_reach:
        lines.append(
            rich_text(Message("review.in-reach", scores=" ".join(map(str, review.in_reach))))
        )
    for verdict in review.verdicts:
        lines += [
            rich_text(Message("review.fall", number=verdict.turn + 1, title=verdict.title)),
            indented(verdict.text),
        ]
    found = moments(record, questions, judged={verdict.turn for verdict in review.verdicts})
    for question, some in zip(questions, found, strict=True):
        lines += [rich_text(question.text, "bold"), *(indented(moment.text) for moment in some)]
    return Group(*lines, "")
