"""What a table refuses."""

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.words.table import REFUSALS


class Refusal(HanabiError):
    """`kind` is for programs, and picks the message for people."""

    def __init__(self, kind: str, /, **facts: object) -> None:
        super().__init__(REFUSALS[kind].format(**facts))
        self.kind = kind
