"""A game's review."""

from collections.abc import Sequence

from rich.console import Group
from rich.padding import Padding
from rich.text import Text

from three_card_hanabi.analysis.moments import moments
from three_card_hanabi.analysis.review import Review
from three_card_hanabi.engine import Record
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.grammar import printable


def reviewed(record: Record, review: Review, questions: Sequence[str]) -> Group:
    def indented(text: str) -> Padding:
        return Padding(Text(printable(text)), (0, 0, 0, 2), expand=False)

    lines: list[Text | Padding] = [Text(review.summary, style="bold")]
    if review.in_reach:
        lines.append(Text(words.IN_REACH.format(scores=" ".join(map(str, review.in_reach)))))
    for fall in review.falls:
        lines += [
            Text(words.FALL.format(number=fall.turn + 1, title=fall.title)),
            indented(fall.text),
        ]
    for question, some in zip(questions, moments(record, questions), strict=True):
        lines += [Text(question, style="bold"), *(indented(moment.text) for moment in some)]
    return Group(*lines, "")
