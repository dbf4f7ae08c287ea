"""A game's review, at a link that lasts."""

from three_card_hanabi.engine import Record
from three_card_hanabi.lab.moments import moments
from three_card_hanabi.table.house import House
from three_card_hanabi.table.views import Json, ruleset, step_by_step
from three_card_hanabi.words.game import QUESTIONS


async def review_view(house: House, review: str) -> Json:
    kept = house.store.load_review(review)
    record: Record = kept.record
    analysis: Json = await house.analyst.ask("table.errands:reviewed", record.to_json())
    return {
        **ruleset(record.game.rules),
        **analysis,
        **step_by_step(record, kept.reasons),
        "questions": QUESTIONS,
        "moments": [[moment._asdict() for moment in some] for some in moments(record)],
        "answers": kept.answers,
    }
