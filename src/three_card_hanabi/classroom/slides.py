"""What is on each of the projector's slides."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Slide
from three_card_hanabi.classroom.outcomes import fit_to_project, may_be_shown, outcomes, votes
from three_card_hanabi.classroom.paging import answers_in_pages, outcomes_in_pages
from three_card_hanabi.classroom.rounds import Round
from three_card_hanabi.classroom.shapes import (
    AnswerView,
    Outcome,
    ShownAnswer,
    SlideView,
    Tile,
    VariantCard,
)
from three_card_hanabi.classroom.tiles import tiles
from three_card_hanabi.play.parts import ruleset
from three_card_hanabi.play.setup import Setup

CARDS_AHEAD = 3

Item = TypeVar("Item")


def slide_view(classes: Classes, classroom: Classroom) -> SlideView:
    slide = classroom.slide
    seen: SlideView = {
        "kind": slide.kind,
        "round": slide.round,
        "question": slide.question,
        "page": 0,
        "pages": 1,
    }
    if slide.kind == "compare":
        seen["outcomes"] = _turn_to(slide, outcomes_in_pages(_compared(classes, classroom)), seen)
    elif slide.round and slide.kind == "scores":
        tables = tiles(classes, classroom, classroom.round(slide.round))
        found = outcomes(classroom, slide.round, tables)
        seen["outcomes"] = _turn_to(slide, outcomes_in_pages(found), seen)
    elif slide.round and slide.kind == "variant":
        place = _turn_to(slide, range(len(classroom.round(slide.round).deals)), seen)
        seen["card"] = _card(classes, classroom, slide.round, place)
    elif slide.round and slide.question is not None:
        played = classroom.round(slide.round)
        answers = _shown(classroom, played, answers_on(classes, classroom, slide))
        seen["asked"], _ = played.questions[slide.question]
        seen["answers"] = _turn_to(slide, answers_in_pages(str(seen["asked"]), answers), seen)
        named = {it["rule_set"] for it in seen["answers"] if it["rule_set"] is not None}
        seen["rule_sets"] = {
            str(it): ruleset(fit_to_project(played.deals[it]).setup) for it in named
        }
    return seen


def rounds_on(classroom: Classroom) -> Sequence[Round]:
    """Those whose tables the slide may look at."""
    slide = classroom.slide
    if slide.kind in ("compare", "variant"):
        return classroom.rounds
    return [classroom.round(slide.round)] if slide.round else []


def answers_on(
    classes: Classes, classroom: Classroom, slide: Slide
) -> list[tuple[Tile, AnswerView]]:
    """All that belong on any of its pages, whether they may be shown or not."""
    if not slide.round or slide.kind not in ("answers", "variant"):
        return []
    return [
        (tile, answer)
        for tile in tiles(classes, classroom, classroom.round(slide.round))
        for answer in tile["answers"]
        if answer["question"] == slide.question
    ]


def _shown(
    classroom: Classroom, played: Round, answers: Iterable[tuple[Tile, AnswerView]]
) -> list[ShownAnswer]:
    """Sorted by their text, so that their order names nobody."""
    # A playtest's rule set has only one table, which would give the writers away.
    labelled = len(played.deals) > 1 and (classroom.names_shown or not played.is_playtest)
    shown: list[ShownAnswer] = [
        {
            "text": answer["text"],
            "name": answer["name"] if classroom.names_shown else None,
            "pinned": answer["mark"] == "pinned",
            "rule_set": tile["rule_set"] if labelled else None,
        }
        for tile, answer in answers
        if may_be_shown(answer)
    ]
    return sorted(shown, key=lambda it: (not it["pinned"], it["text"]))


def _compared(classes: Classes, classroom: Classroom) -> list[Outcome]:
    found = []
    for number, played in enumerate(classroom.rounds, start=1):
        if played.ended and not played.is_playtest:
            tables = tiles(classes, classroom, played)
            if any(it["played"] for it in tables):
                found += outcomes(classroom, number, tables)
    return found


def _card(classes: Classes, classroom: Classroom, number: int, place: int) -> VariantCard:
    played = classroom.round(number)
    tables = tiles(classes, classroom, played)
    testers = [it for it in tables if it["rule_set"] == place]
    verdicts = [verdict for tile in testers for verdict in tile["verdicts"]]
    changes = [(tile, it) for tile in testers for it in tile["answers"] if it["question"] is None]
    following = played.deals[place + 1 : place + 1 + CARDS_AHEAD]
    return {
        "outcome": outcomes(classroom, number, tables)[place],
        "before": _under_usual_rules(classes, classroom),
        "hard": votes(it["hard"] for it in verdicts),
        "fun": votes(it["fun"] for it in verdicts),
        "changes": _shown(classroom, played, changes),
        "usual_max_score": Setup().rules.max_score,
        "next_rules": [deal.setup.rules.settings() for deal in following],
    }


def _under_usual_rules(classes: Classes, classroom: Classroom) -> Outcome | None:
    """The one that rests on the most tables, and of those the latest."""
    found = [
        outcomes(classroom, number, tiles(classes, classroom, played))[place]
        for number, played in enumerate(classroom.rounds, start=1)
        for place, deal in enumerate(played.deals)
        if played.ended and not played.is_playtest and _is_usual(deal.setup)
    ]
    counted = (it for it in reversed(found) if it["counted"])
    return max(counted, key=lambda it: it["counted"], default=None)


def _is_usual(setup: Setup) -> bool:
    return not (setup.rules.changes() or setup.house_rules or setup.talking)


def _turn_to(slide: Slide, pages: Sequence[Item], seen: SlideView) -> Item:
    """The slide's page, which is also noted in `seen`. There may be fewer than there were."""
    seen["page"], seen["pages"] = min(slide.page, len(pages) - 1), len(pages)
    return pages[seen["page"]]
