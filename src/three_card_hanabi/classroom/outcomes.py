"""How each of a round's rule sets went. An average has only whole games that students played."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom
from three_card_hanabi.classroom.rounds import Deal, Round, TableId, Variant
from three_card_hanabi.classroom.shapes import (
    AnswerView,
    Compared,
    Feedback,
    Outcome,
    RuleSetView,
    Score,
    Tile,
    VariantView,
    Votes,
)
from three_card_hanabi.classroom.tiles import table_name, tile
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.play.setup import Setup


def outcomes(classroom: Classroom, number: int, tables: Sequence[Tile]) -> list[Outcome]:
    """For each rule set of that round, from its tables."""
    played, found = classroom.round(number), list[Outcome]()
    for place, deal in enumerate(played.deals):
        scores = [_score(table) for table in tables if table["rule_set"] == place]
        counted = [it["score"] or 0 for it in scores if it["standing"] == "counted"]
        found.append(
            {
                **rule_set_view(classroom, played, fit_to_project(deal)),
                "round": number,
                "average": fmean(counted) if counted else None,
                "counted": len(counted),
                "tables": scores,
            }
        )
    return found


def _score(tile: Tile) -> Score:
    return {
        "id": tile["id"],
        "paper": tile["paper"],
        "score": tile["score"],
        "standing": tile["standing"],
        "bots": tile["bots"],
    }


def fit_to_project(deal: Deal) -> Deal:
    """A withheld variant keeps its settings, and loses its words."""
    if not (deal.variant and deal.variant.withheld):
        return deal
    setup = Setup(deal.setup.rules, talking=deal.setup.talking)
    return replace(deal, setup=setup, variant=replace(deal.variant, setup=setup, why=""))


def votes(cast: Iterable[Compared]) -> Votes:
    counts = Counter(cast)
    return {"less": counts["less"], "same": counts["same"], "more": counts["more"]}


def may_be_shown(answer: AnswerView) -> bool:
    return answer["cleared"] and answer["mark"] != "hidden"


def feedback(classes: Classes, classroom: Classroom, designers: TableId) -> Feedback | None:
    """From the latest playtest of the variant that they are working on."""
    tested = [
        (number, played, deal)
        for number, played in enumerate(classroom.rounds, start=1)
        for deal in played.deals
        if played.ended and deal.variant and deal.variant.table == designers
    ]
    if not tested or designers not in classroom.variants:
        return None
    number, played, deal = tested[-1]
    tables = (table for table in played.dealt if played.deal_of(table) is deal)
    testers = [it for table in tables if (it := tile(classes, classroom, played, table))]
    verdicts = [it for tester in testers for it in tester["verdicts"]]
    changes = [it for tester in testers for it in tester["answers"] if it["question"] is None]
    return {
        "round": number,
        "scores": [it["score"] or 0 for it in testers if it["standing"] == "counted"],
        "max_score": deal.setup.rules.max_score,
        "best_score": deal.best_score,
        "hard": votes(it["hard"] for it in verdicts),
        "fun": votes(it["fun"] for it in verdicts),
        "changes": sorted(it["text"] for it in changes if may_be_shown(it)),
    }


def rule_set_view(classroom: Classroom, played: Round, deal: Deal) -> RuleSetView:
    return {
        "ruleset": ruleset(deal.setup),
        "best_score": deal.best_score if played.ended else None,
        "variant": variant_view(classroom, deal.variant) if deal.variant else None,
    }


def variant_view(classroom: Classroom, variant: Variant) -> VariantView:
    return {
        "table": table_name(classroom, variant.table),
        "ruleset": ruleset(variant.setup),
        "prediction": variant.prediction,
        "why": variant.why,
        "withheld": variant.withheld,
        "version": variant.version,
        "tested": classroom.has_tested(variant),
        "saved_by": classroom.past_or_present(variant.saved_by).name if variant.saved_by else None,
    }
