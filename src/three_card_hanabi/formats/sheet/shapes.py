"""What is said of a sheet, as JSON holds it."""

from typing import Literal

from typing_extensions import TypedDict

from three_card_hanabi.play.views.shapes import Settings, TextView

Use = Literal["sets", "restates", "house-rule", "unused", "fault"]


class SheetReading(TypedDict):
    """Without its notes, this can be sent back as the rules for a table."""

    title: str | None
    rules: Settings
    questions: list[str]
    house_rules: list[str]
    talking: bool
    notes: list[TextView]


class SheetSentence(TypedDict):
    """What became of one sentence. `settings` has the keys that it set, and perhaps "talking"."""

    line: int
    text: str
    use: Use
    settings: list[str]
    says: list[TextView]


class SheetDraft(SheetReading):
    """The best that could be read, with the usual value wherever the sheet is unclear."""

    refusal: TextView | None
    sentences: list[SheetSentence]
