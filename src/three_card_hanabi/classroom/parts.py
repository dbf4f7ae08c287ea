"""The parts that several of a class's views have."""

from collections.abc import Sequence

from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.rounds import Deal, Round, Variant
from three_card_hanabi.classroom.shapes import (
    Listed,
    RoundFacts,
    RoundName,
    RuleSetView,
    VariantView,
)
from three_card_hanabi.classroom.tiles import table_name
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.text import Text


def listed(student: Student) -> Listed:
    return {"id": student.id, "name": student.name, "group": student.group}


def round_name(number: int, played: Round) -> RoundName:
    return {"number": number, "ended": played.ended, "playtest": played.is_playtest}


def round_facts(
    classroom: Classroom, number: int, played: Round, questions: Sequence[Text]
) -> RoundFacts:
    return {
        **round_name(number, played),
        "rule_sets": [rule_set_view(classroom, played, deal) for deal in played.deals],
        "questions": questions,
    }


def rule_set_view(classroom: Classroom, played: Round, deal: Deal) -> RuleSetView:
    return {
        "ruleset": ruleset(deal.setup),
        "best_score": deal.best_score if played.ended else None,
        "variant": variant_view(classroom, deal.variant) if deal.variant else None,
    }


def variant_view(classroom: Classroom, variant: Variant) -> VariantView:
    return {
        "id": variant.id,
        "authors": [listed(classroom.past_or_present(it)) for it in sorted(variant.authors)],
        "table": table_name(classroom, variant.table),
        "ruleset": ruleset(variant.setup),
        "prediction": variant.prediction,
        "why": variant.why,
        "withheld": variant.withheld,
        "version": variant.version,
        "tested": classroom.has_tested(variant),
        "saved_by": classroom.past_or_present(variant.saved_by).name if variant.saved_by else None,
    }
