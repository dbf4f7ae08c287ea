"""A class's results, as a spreadsheet's rows. Programs read the headings, so they stay English."""

from collections.abc import Iterator

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Round
from three_card_hanabi.classroom.views import round_view

COLUMNS = ("Round", "Changed rules", "Table", "Cards", "Score", "Out of", "Deal's best", "Name")
UP_TO_THE_PLAYERS = ("House rules (up to the players)", "Talking allowed")


def results(classes: Classes, classroom: Classroom) -> Iterator[list[object]]:
    """A heading, then a row for each student in each round."""
    questions = dict.fromkeys(it for played in classroom.rounds for it in _headings(played))
    # They come last, and only if used, so that the other columns stay where programs expect them.
    agreed = any(played.setup.house_rules or played.setup.talking for played in classroom.rounds)
    yield [*COLUMNS, *questions, *(UP_TO_THE_PLAYERS if agreed else ())]
    for number, played in enumerate(classroom.rounds, start=1):
        seen, asked = round_view(classes, classroom, played), _headings(played)
        changes = played.setup.rules.shown_changes()
        house_rules, talking = "\n".join(played.setup.house_rules), played.setup.talking
        last = [house_rules, "yes" if talking else "no"] if agreed else []
        for table in seen["tables"]:
            where = [number, changes, table["group"] or None]
            cards, best = ("paper", None) if table["paper"] else ("screen", seen["best_score"])
            scores = [cards, table["score"], seen["max_score"], best]
            texts = {(it["name"], asked[it["question"]]): it["text"] for it in table["answers"]}
            for name in table["names"]:
                answers = [texts.get((name, it), "") for it in questions]
                yield [*where, *scores, name, *answers, *last]


def _headings(played: Round) -> list[str]:
    """A question that is asked twice has two columns."""
    headings: list[str] = []
    for question in played.setup.questions:
        heading, count = str(question.text), 1
        while heading in headings:
            count += 1
            heading = f"{question.text} ({count})"
        headings.append(heading)
    return headings
