"""A game's review, at a link that lasts."""

from three_card_hanabi.engine import Record
from three_card_hanabi.play.names import read_answer
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room import Room
from three_card_hanabi.play.table import check_question
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.play.views import Json, ruleset, step_by_step, talking_points
from three_card_hanabi.server.store import Kept


async def review_view(house: Tables, review: str) -> Json:
    kept = house.store.load_review(review)
    record: Record = kept.record
    analysis: Json = await house.analyst.ask("play.jobs:reviewed", record.to_json())
    return {
        **ruleset(kept.sheet),
        **analysis,
        **step_by_step(record, kept.reasons),
        "moments": talking_points(record, kept.sheet),
        "answers": kept.answers,
    }


def own_answers(house: Tables, review: str, key: str | None) -> Json:
    """What this key's holder wrote about that game, whichever game their table is on now."""
    kept = house.store.load_review(review)
    room = _room(house, kept)
    name = room.table.player(room.seat_of(key)).name
    written = room.table.written() if room.table.review == review else kept.answers
    texts = {it["question"]: it["text"] for it in written if it["name"] == name}
    return {
        "name": name,
        "code": kept.code,
        "game": kept.game_number,
        "answers": [texts.get(question, "") for question in range(len(kept.sheet.questions))],
    }


def write_answer(house: Tables, review: str, key: str | None, question: int, text: str) -> None:
    kept = house.store.load_review(review)
    room = _room(house, kept)
    if room.table.review == review:
        room.answer(key, kept.game_number, question, text)
        return
    name = room.table.player(room.seat_of(key)).name
    check_question(kept.sheet, question)
    answers = [it for it in kept.answers if (it["name"], it["question"]) != (name, question)]
    if text := read_answer(text):
        answers.append({"name": name, "question": question, "text": text})
    answers.sort(key=lambda it: (kept.record.names.index(it["name"]), it["question"]))
    house.store.save_answers(review, answers)


def _room(house: Tables, kept: Kept) -> Room:
    """Keys belong to a table. An upload has none, nor has a game whose table has expired."""
    if not kept.code:
        raise Refusal("wrong-key")
    return house.room(kept.code)
