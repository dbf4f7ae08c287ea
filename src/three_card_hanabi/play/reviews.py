"""A game's review, at a link that lasts, and its players' answers."""

from dataclasses import replace
from functools import lru_cache

from three_card_hanabi.analysis.best_score import best_score
from three_card_hanabi.analysis.review import Review, Verdict, review
from three_card_hanabi.engine import BadRecord, Record
from three_card_hanabi.play import parts
from three_card_hanabi.play.codes import new_key
from three_card_hanabi.play.deal_codes import deal_code
from three_card_hanabi.play.names import mended_name, read_answer
from three_card_hanabi.play.ports import KeptGame, SlowWork, Storage
from three_card_hanabi.play.refusal import Refusal
from three_card_hanabi.play.room import Room
from three_card_hanabi.play.setup import BadSetup, Setup
from three_card_hanabi.play.shapes import DealView, OwnAnswers, ReviewView, VerdictView
from three_card_hanabi.play.tables import Tables
from three_card_hanabi.text import Message


def keep_upload(storage: Storage, record: Record) -> str:
    """Returns its review's id."""
    names = tuple(
        mended_name(name, if_blank=str(Message("seat", number=seat)))
        for seat, name in enumerate(record.players, start=1)
    )
    try:
        setup = Setup.of(record)
    except BadSetup as error:
        raise BadRecord(error.message) from None
    review_id = new_key()
    storage.save_review(review_id, KeptGame(setup, Record(record.game, names)))
    return review_id


async def review_view(work: SlowWork, kept: KeptGame) -> ReviewView:
    record, names = kept.setup.noted_in(kept.record), kept.record.names
    found = await work.run(_reviewed, record)
    history = [parts.turn_view(turn, names, None) for turn in record.game.board.history]
    judged = frozenset(verdict.turn for verdict in found.verdicts)
    return {
        **parts.ruleset(kept.setup),
        "summary": found.summary,
        "best_score": found.best_score,
        "in_reach": found.in_reach,
        "verdicts": [*map(_verdict_view, found.verdicts)],
        "falls": [*map(_verdict_view, found.falls)],
        "names": names,
        "steps": [
            {**parts.counts(game.board), "hands": parts.all_hands(game)}
            for game in record.game.positions()
        ],
        "history": parts.with_reasons(history, kept.reasons, names),
        "moments": parts.talking_points(record, kept.setup, judged),
        "answers": kept.answers,
    }


async def deal_view(work: SlowWork, kept: KeptGame) -> DealView:
    """What an ending needs of a review. It loads neither NumPy nor Numba."""
    game = kept.record.game
    best = await work.run(best_score, game.rules, game.deck)
    return {"code": deal_code(game.deck), "best_score": best}


def _verdict_view(it: Verdict) -> VerdictView:
    return {"turn": it.turn, "verdict": it.verdict, "title": it.title, "text": it.text}


@lru_cache(maxsize=500)
def _reviewed(record: Record) -> Review:
    return review(record)


def own_answers(tables: Tables, review_id: str, key: str | None) -> OwnAnswers:
    """What this key's holder wrote about that game, whichever game their table is on now."""
    kept = tables.storage.load_review(review_id)
    return _own_answers(_room(tables, kept), review_id, kept, key)


def write_answer(
    tables: Tables, review_id: str, key: str | None, question: int, text: str
) -> OwnAnswers:
    kept = tables.storage.load_review(review_id)
    room = _room(tables, kept)
    if room.table.review == review_id:
        room.answer(key, kept.game_number, question, text)
    else:
        kept = _with_answer(kept, room.table.player(room.seat_of(key)).name, question, text)
        tables.storage.save_review(review_id, kept)
    return _own_answers(room, review_id, kept, key)


def _with_answer(kept: KeptGame, name: str, question: int, text: str) -> KeptGame:
    kept.setup.check_question(question)
    answers = [it for it in kept.answers if (it["name"], it["question"]) != (name, question)]
    if text := read_answer(text):
        answers.append({"name": name, "question": question, "text": text})
    answers.sort(key=lambda it: (kept.record.players.index(it["name"]), it["question"]))
    return replace(kept, answers=tuple(answers))


def _own_answers(room: Room, review_id: str, kept: KeptGame, key: str | None) -> OwnAnswers:
    name = room.table.player(room.seat_of(key)).name
    written = room.table.written() if room.table.review == review_id else kept.answers
    texts = {it["question"]: it["text"] for it in written if it["name"] == name}
    answers = [texts.get(question, "") for question in range(len(kept.setup.questions))]
    return {"name": name, "code": room.table.code, "game": kept.game_number, "answers": answers}


def _room(tables: Tables, kept: KeptGame) -> Room:
    """Keys belong to a table. An upload has none, nor has a game whose table has expired."""
    if not kept.code:
        raise Refusal("wrong-key")
    return tables.room(kept.code)
