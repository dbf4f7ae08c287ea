"""What a table refuses."""

from three_card_hanabi.engine import HanabiError
from three_card_hanabi.text import Message


class Refusal(HanabiError):
    """`kind` is for programs, and picks the message for people."""

    def __init__(self, kind: str, /, **facts: object) -> None:
        super().__init__(Message(f"refusal.{kind}", **facts))
        self.kind = kind
