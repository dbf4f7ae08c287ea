"""Stored JSON, on a server or in a browser. Each field is named here, and copied by name, so that
renaming one in memory cannot change what is on the disk. docs/formats.md describes it.
"""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from three_card_hanabi.engine import read_rules
from three_card_hanabi.play.table.player import Player
from three_card_hanabi.play.variants.variant import Variant
from three_card_hanabi.play.views.shapes import Written
from three_card_hanabi.text import Message, Text


class VariantRow(TypedDict):
    title: str | None
    rules: dict[str, Any]
    questions: list[str]
    house_rules: NotRequired[list[str]]  # Format 1 has neither.
    talking: NotRequired[bool]


def variant_row(variant: Variant) -> VariantRow:
    return {
        "title": variant.title,
        "rules": variant.rules.settings(),
        "questions": list(variant.own_questions),
        "house_rules": list(variant.house_rules),
        "talking": variant.talking,
    }


def read_variant(row: VariantRow) -> Variant:
    return Variant(
        rules=read_rules(row["rules"]),
        title=row["title"],
        own_questions=tuple(row["questions"]),
        house_rules=tuple(row.get("house_rules", ())),
        talking=row.get("talking", False),
    )


class PlayerRow(TypedDict):
    id: int
    name: str
    key_hash: str | None
    bot: str | None
    wants_rematch: bool
    link_hash: str | None
    link_expires: float
    answers: list[str]
    remote_bot: NotRequired[str | None]  # Format 1 has none of these.
    remote_run: NotRequired[str | None]
    pseudonym: NotRequired[str | None]
    withdrawn: NotRequired[bool]  # Nor has format 2 this.


def player_row(player: Player) -> PlayerRow:
    return {
        "id": player.id,
        "name": player.name,
        "key_hash": player.key_hash,
        "bot": player.bot,
        "wants_rematch": player.wants_rematch,
        "link_hash": player.link_hash,
        "link_expires": player.link_expires,
        "answers": list(player.answers),
        "remote_bot": player.remote_bot,
        "remote_run": player.remote_run,
        "pseudonym": player.pseudonym,
        "withdrawn": player.withdrawn,
    }


def read_player(row: PlayerRow) -> Player:
    return Player(
        id=row["id"],
        name=row["name"],
        key_hash=row["key_hash"],
        bot=row["bot"],
        wants_rematch=row["wants_rematch"],
        link_hash=row["link_hash"],
        link_expires=row["link_expires"],
        answers=tuple(row["answers"]),
        remote_bot=row.get("remote_bot"),
        remote_run=row.get("remote_run"),
        pseudonym=row.get("pseudonym"),
        withdrawn=row.get("withdrawn", False),
    )


class AnswerRow(TypedDict):
    name: str | None
    question: int
    text: str


def answer_row(answer: Written) -> AnswerRow:
    return {"name": answer["name"], "question": answer["question"], "text": answer["text"]}


def read_written(row: AnswerRow) -> Written:
    return {"name": row["name"], "question": row["question"], "text": row["text"]}


class MessageRow(TypedDict):
    id: str
    arguments: dict[str, Any]  # Text, numbers and more of these.
    english: str


def reason_row(reason: Text) -> MessageRow | str:
    return _message_row(reason) if isinstance(reason, Message) else reason


def _message_row(message: Message) -> MessageRow:
    arguments = {
        name: _message_row(value) if isinstance(value, Message) else value
        for name, value in message.arguments.items()
    }
    return {"id": message.id, "arguments": arguments, "english": str(message)}


def read_reason(row: MessageRow | str) -> Text:
    if isinstance(row, str):
        return row
    arguments = {
        name: read_reason(value) if isinstance(value, dict) else value  # type: ignore[arg-type]
        for name, value in row["arguments"].items()
    }
    try:
        str(message := Message(row["id"], **arguments))
    except (KeyError, ValueError):  # The catalogue has since dropped or changed it.
        return row["english"]
    return message
