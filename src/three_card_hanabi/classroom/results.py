"""A class's results, as a spreadsheet's rows. Programs read the headings, so they stay English."""

from collections.abc import Iterator

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom
from three_card_hanabi.classroom.rounds import Round, Variant
from three_card_hanabi.classroom.shapes import Compared, Standing, Tile
from three_card_hanabi.classroom.tiles import table_name, tiles

COLUMNS = ("Round", "Changed rules", "Table", "Cards", "Score", "Out of", "Deal's best", "Name")
AFTER_THE_QUESTIONS = (
    "First row of its table", "In the averages", "Bots",
    "Review", "Variant", "House rules (up to the players)",
    "Talking allowed", "Designed by table", "Predicted score", "Reason for the prediction",
    "Verdict: harder", "Verdict: more fun", "Verdict: one thing to change",
)  # fmt: skip
STANDINGS: dict[Standing, str] = {
    "counted": "yes",
    "playing": "no: still playing",
    "never-moved": "no: never moved",
    "cut-short": "no: cut short",
    "only-bots": "no: only bots",
    "no-report": "no: no report",
}
SCORE: dict[Compared, str] = {"less": "lower", "same": "the same", "more": "higher"}
HARD: dict[Compared, str] = {"less": "easier", "same": "the same", "more": "harder"}
FUN: dict[Compared, str] = {"less": "less fun", "same": "the same", "more": "more fun"}


def results(classes: Classes, classroom: Classroom, reviews_at: str) -> Iterator[list[object]]:
    """A heading, then a row for each student in each round."""
    questions = dict.fromkeys(it for played in classroom.rounds for it in _headings(played))
    yield [*COLUMNS, *questions, *AFTER_THE_QUESTIONS]
    for number, played in enumerate(classroom.rounds, start=1):
        asked = _headings(played)
        for tile in tiles(classes, classroom, played):
            if tile["score"] is None and not tile["verdicts"]:
                continue
            texts = {
                (it["name"], None if it["question"] is None else asked[it["question"]]): it["text"]
                for it in tile["answers"]
            }
            verdicts = {it["name"]: [HARD[it["hard"]], FUN[it["fun"]]] for it in tile["verdicts"]}
            before, after = _game(played, tile), _notes(classroom, played, tile, reviews_at)
            for place, name in enumerate(tile["names"] or [""]):
                answers = [texts.get((name, it), "") for it in questions]
                verdict = [*verdicts.get(name, ["", ""]), texts.get((name, None), "")]
                yield [number, *before, name, *answers, "no" if place else "yes", *after, *verdict]


def _game(played: Round, tile: Tile) -> list[object]:
    deal = played.deal_of(tile["id"])
    rules, best = deal.setup.rules, deal.best_score if played.ended else None
    if tile["id"] < 0:
        return [rules.shown_changes(), None, "paper", tile["score"], rules.max_score, None]
    return [rules.shown_changes(), tile["id"], "screen", tile["score"], rules.max_score, best]


def _notes(classroom: Classroom, played: Round, tile: Tile, reviews_at: str) -> list[object]:
    deal = played.deal_of(tile["id"])
    return [
        STANDINGS[tile["standing"]],
        tile["bots"],
        tile["review"] and reviews_at + tile["review"],
        deal.setup.title,
        "\n".join(deal.setup.house_rules),
        "yes" if deal.setup.talking else "no",
        *(_design(classroom, deal.variant) if deal.variant else ["", "", ""]),
    ]


def _design(classroom: Classroom, variant: Variant) -> list[object]:
    designers = table_name(classroom, variant.table)["paper"] or variant.table
    return [designers, SCORE[variant.prediction], variant.why]


def _headings(played: Round) -> list[str]:
    """A question that is asked twice has two columns."""
    headings: list[str] = []
    for question, _ in played.questions:
        heading, count = str(question), 1
        while heading in headings:
            count += 1
            heading = f"{question} ({count})"
        headings.append(heading)
    return headings
