"""An error as the page is told it: a code for programs, and a sentence for people."""

from typing_extensions import TypedDict

from three_card_hanabi.bots import UnknownBot
from three_card_hanabi.engine import (
    BadDeck,
    BadRecord,
    BadRules,
    HanabiError,
    IllegalMove,
    MalformedMove,
)
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.variants.variant import BadVariant
from three_card_hanabi.play.views.shapes import TextView
from three_card_hanabi.text import capitalised

KINDS: dict[type[HanabiError], str] = {
    UnknownBot: "no-bot",
    BadVariant: "bad-sheet",
    BadRules: "bad-rules",
    BadDeck: "bad-deck",
    BadRecord: "bad-record",
    MalformedMove: "malformed-move",
    IllegalMove: "illegal-move",
}


class Fault(TypedDict):
    error: str
    message: TextView


def fault_of(error: HanabiError) -> Fault:
    kinds = (kind for which, kind in KINDS.items() if isinstance(error, which))
    kind = error.kind if isinstance(error, Refusal) else next(kinds, "bad-request")
    # A setting's name keeps its case, so that it can be copied from the message.
    message = error.message if isinstance(error, BadRules) else capitalised(error.message)
    return {"error": kind, "message": message}
