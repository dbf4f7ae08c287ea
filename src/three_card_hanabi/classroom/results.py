"""A class's results, as a spreadsheet's rows. Programs read the English, so it must not change."""

from collections.abc import Iterator

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom
from three_card_hanabi.classroom.rounds import Round, Variant
from three_card_hanabi.classroom.shapes import Tile
from three_card_hanabi.classroom.tiles import table_name, tiles
from three_card_hanabi.text import Message, to_reader

COLUMNS = ("round", "rules", "table", "cards", "score", "out-of", "best", "name")
AFTER_THE_QUESTIONS = (
    "first-row", "counted", "bots", "review", "variant", "house-rules", "talking", "designers",
    "prediction", "why", "verdict.hard", "verdict.fun", "verdict.change",
)  # fmt: skip


def results(classes: Classes, classroom: Classroom, reviews_at: str) -> Iterator[list[object]]:
    """A heading, then a row for each student in each round."""
    questions = dict.fromkeys(it for played in classroom.rounds for it in _headings(played))
    yield [*map(_said, COLUMNS), *questions, *map(_said, AFTER_THE_QUESTIONS)]
    for number, played in enumerate(classroom.rounds, start=1):
        asked = _headings(played)
        for tile in tiles(classes, classroom, played):
            if tile["score"] is None and not tile["verdicts"]:
                continue
            texts = {
                (it["name"], None if it["question"] is None else asked[it["question"]]): it["text"]
                for it in tile["answers"]
            }
            verdicts = {
                it["name"]: [_said(f"hard.{it['hard']}"), _said(f"fun.{it['fun']}")]
                for it in tile["verdicts"]
            }
            before, after = _game(played, tile), _notes(classroom, played, tile, reviews_at)
            for place, name in enumerate(tile["names"] or [""]):
                answers = [texts.get((name, it), "") for it in questions]
                verdict = [*verdicts.get(name, ["", ""]), texts.get((name, None), "")]
                yield [number, *before, name, *answers, _yes_or_no(not place), *after, *verdict]


def _game(played: Round, tile: Tile) -> list[object]:
    deal = played.deal_of(tile["id"])
    rules, best = deal.setup.rules, deal.best_score if played.ended else None
    score = [tile["score"], rules.max_score]
    if tile["id"] < 0:
        return [rules.shown_changes(), None, _said("paper"), *score, None]
    return [rules.shown_changes(), tile["id"], _said("screen"), *score, best]


def _notes(classroom: Classroom, played: Round, tile: Tile, reviews_at: str) -> list[object]:
    deal = played.deal_of(tile["id"])
    return [
        _said(f"standing.{tile['standing']}"),
        tile["bots"],
        tile["review"] and reviews_at + tile["review"],
        deal.setup.title,
        "\n".join(deal.setup.house_rules),
        _yes_or_no(deal.setup.talking),
        *(_design(classroom, deal.variant) if deal.variant else ["", "", ""]),
    ]


def _design(classroom: Classroom, variant: Variant) -> list[object]:
    designers = table_name(classroom, variant.table)["paper"] or variant.table
    return [designers, _said(f"prediction.{variant.prediction}"), variant.why]


def _headings(played: Round) -> list[str]:
    """A question that is asked twice has two columns."""
    headings: list[str] = []
    for question, _ in played.questions:
        heading, count = to_reader(question), 1
        while heading in headings:
            count += 1
            heading = f"{to_reader(question)} ({count})"
        headings.append(heading)
    return headings


def _said(name: str) -> str:
    return to_reader(Message(f"results.{name}"))


def _yes_or_no(fact: bool) -> str:
    return _said("yes" if fact else "no")
