"""A game's review, at a link that lasts."""

from functools import lru_cache
from typing import Literal

from three_card_hanabi.analysis.best_score import best_score
from three_card_hanabi.analysis.review import Review, Verdict, review
from three_card_hanabi.engine import BadRecord, Record
from three_card_hanabi.play.deals.deal_codes import deal_code
from three_card_hanabi.play.ports import KeptGame, SlowWork, Storage
from three_card_hanabi.play.room.finished import FinishedGame
from three_card_hanabi.play.table.codes import new_key
from three_card_hanabi.play.table.names import mended_name
from three_card_hanabi.play.variants.variant import BadVariant, Variant
from three_card_hanabi.play.views import parts
from three_card_hanabi.play.views.shapes import DealView, ReviewView, VerdictView
from three_card_hanabi.text import Message


def keep_upload(storage: Storage, record: Record) -> str:
    """Returns its review's id."""
    names = tuple(
        mended_name(name, if_blank=str(Message("seat", number=seat)))
        for seat, name in enumerate(record.players, start=1)
    )
    try:
        variant = Variant.of(record)
    except BadVariant as error:
        raise BadRecord(error.message) from None
    review_id = new_key()
    storage.save_review(review_id, KeptGame(variant, Record(record.game, names)))
    return review_id


async def review_view(work: SlowWork, game: FinishedGame, key: str | None) -> ReviewView:
    kept, reader, record = game.kept, game.reader(key), game.record(key)
    names, found = record.names, await work.run(_reviewed, record)
    stood_in = kept.facts.stand_ins_turns(record.game) if kept.facts else frozenset()
    history = [
        parts.turn_view(turn, names, None, by_stand_in=number in stood_in)
        for number, turn in enumerate(record.game.board.history)
    ]
    withheld: list[Literal["names", "answers"]] = [] if reader.sees_names else ["names"]
    if game.answers and game.has_keys and not reader.sees_answers:
        withheld.append("answers")
    judged = frozenset(verdict.turn for verdict in found.verdicts)
    return {
        **parts.variant_view(kept.variant),
        "summary": found.summary,
        "best_score": found.best_score,
        "in_reach": found.in_reach,
        "verdicts": [_verdict_view(it, record, stood_in) for it in found.verdicts],
        "names": names,
        "steps": [
            {**parts.counts(game.board), "hands": parts.all_hands(game)}
            for game in record.game.positions()
        ],
        "history": parts.with_reasons(history, kept.reasons, names),
        "moments": parts.talking_points(record, kept.variant, judged, stood_in),
        "answers": game.answers if reader.sees_answers else [],
        "withheld": withheld,
    }


async def deal_view(work: SlowWork, record: Record) -> DealView:
    """What an ending needs of a review. It loads neither NumPy nor Numba."""
    game = record.game
    best = await work.run(best_score, game.rules, game.deck)
    return {"code": deal_code(game.deck), "best_score": best}


def _verdict_view(it: Verdict, record: Record, stood_in: frozenset[int]) -> VerdictView:
    text = parts.about_turn(it.text, it.turn, record, stood_in)
    return {"turn": it.turn, "verdict": it.verdict, "title": it.title, "text": text}


@lru_cache(maxsize=500)
def _reviewed(record: Record) -> Review:
    return review(record)
