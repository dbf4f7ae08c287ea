"""A game's review, at a link that lasts."""

from three_card_hanabi.engine import Record
from three_card_hanabi.table.house import House
from three_card_hanabi.table.views import Json, ruleset, step_by_step, talking_points


async def review_view(house: House, review: str) -> Json:
    kept = house.store.load_review(review)
    record: Record = kept.record
    analysis: Json = await house.analyst.ask("table.errands:reviewed", record.to_json())
    return {
        **ruleset(kept.sheet),
        **analysis,
        **step_by_step(record, kept.reasons),
        "moments": talking_points(record, kept.sheet),
        "answers": kept.answers,
    }
