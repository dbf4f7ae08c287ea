"""A tile for each table of a round: how it did, what was written, and whether its score counts."""

from collections.abc import Iterator

from three_card_hanabi.classroom.classes import Classes
from three_card_hanabi.classroom.classroom import Classroom, Student
from three_card_hanabi.classroom.rounds import Correction, Round, TableId
from three_card_hanabi.classroom.shapes import AnswerView, Standing, TableName, Tile
from three_card_hanabi.play.codes import hashed
from three_card_hanabi.play.table import Table

SCORED = ("counted", "on-paper")  # The standings of the tables that are in an average.


def tiles(classes: Classes, classroom: Classroom, played: Round) -> list[Tile]:
    on_screens_first = sorted(played.dealt, key=lambda table: table < 0)
    return [it for table in on_screens_first if (it := tile(classes, classroom, played, table))]


def tile(classes: Classes, classroom: Classroom, played: Round, table: TableId) -> Tile | None:
    """As the teacher sees it. None if it had no part in the round."""
    if table not in played.dealt:
        return None
    at = classes.table(played.codes[table]) if table in played.codes else None
    verdicts = [
        (_name_at(at, classroom.past_or_present(it.student)), it)
        for it in played.verdicts
        if it.table == table
    ]
    seen: Tile = {
        **table_name(classroom, table),
        "rule_set": played.dealt[table],
        "verdicts": [{"name": name, "hard": it.hard, "fun": it.fun} for name, it in verdicts],
        "answers": [
            _answer_view(played, f"{it.student}.change", name, None, it.change)
            for name, it in verdicts
            if it.change
        ],
        "names": [],
        "bots": 0,
        "turn": 0,
        "over": False,
        "stopped": False,
        "played": False,
        "score": None,
        "own_score": None,
        "corrected": False,
        "own_variant": False,
        "standing": "no-report" if played.ended else "playing",
        "review": None,
    }
    variant = played.deal_of(table).variant
    authors = [classroom.past_or_present(it) for it in variant.authors] if variant else []
    if at:
        seen = _on_screens(seen, played, at)
        seen["own_variant"] = any(at.knows(it.key_hash) for it in authors)
    elif -table in classroom.by_id or played.paper_of(-table) or table in played.corrections:
        seen = _on_paper(seen, classroom, played)
        seen["own_variant"] = any(it.id == -table for it in authors)
    else:
        return None
    return _settled(seen, played)


def _name_at(table: Table | None, student: Student) -> str:
    """They may have withdrawn their own from that game."""
    players = table.players if table else ()
    return next((it.name for it in players if it.key_hash == student.key_hash), student.name)


def _settled(seen: Tile, played: Round) -> Tile:
    """With the teacher's word on its score."""
    correction = played.corrections.get(seen["id"], Correction())
    seen["own_score"] = seen["score"]
    if correction.score is not None:
        seen["score"], seen["standing"] = correction.score, "counted"
        seen["corrected"] = seen["over"] = seen["played"] = True
    # Paper tables shuffle for themselves, while the screens share a deal of a known worth.
    apart = seen["paper"] is not None and seen["rule_set"] in played.deals_on_screens
    if correction.excluded:
        seen["standing"] = "excluded"
    elif seen["standing"] == "counted" and apart:
        seen["standing"] = "on-paper"
    return seen


def _on_screens(seen: Tile, played: Round, table: Table) -> Tile:
    assert table.game
    names = [player.name for player in table.players if player.key_hash]
    answers = (
        answer
        for seat, player in enumerate(table.players, start=1)
        for answer in _answers(played, seen["id"], seat, player.name, list(player.answers))
    )
    # A bot gives a reason for each of its moves.
    moves = zip(table.game.board.history, table.reasons, strict=True)
    bots = {turn.seat for turn, why in moves if why}
    bots |= {seat for seat in table.rules.seats if not table.player(seat).key_hash}
    return {
        **seen,
        "names": names,
        "bots": len(bots),
        "turn": table.game.turn,
        "over": bool(table.game.outcome),
        "stopped": table.game.board.stopped,
        "played": not all(table.reasons),
        "score": table.game.score,
        "standing": _standing(table),
        "review": table.review if played.ended else None,
        "answers": [*answers, *seen["answers"]],
    }


def _on_paper(seen: Tile, classroom: Classroom, played: Round) -> Tile:
    student = classroom.past_or_present(-seen["id"])
    paper = played.paper_of(student.id)
    answers = _answers(played, seen["id"], 0, student.name, paper.answers if paper else [])
    seen = {**seen, "names": [student.name], "answers": [*answers, *seen["answers"]]}
    if not paper or paper.score is None:
        return seen
    return {**seen, "over": True, "played": True, "score": paper.score, "standing": "counted"}


def _standing(table: Table) -> Standing:
    assert table.game
    board = table.game.board
    if not board.outcome:
        return "playing"
    if not any(player.key_hash for player in table.players):
        return "only-bots"
    if board.stopped:
        return "never-moved" if all(table.reasons) else "cut-short"
    last_reasons = {turn.seat: why for turn, why in zip(board.history, table.reasons, strict=True)}
    return "only-bots" if all(last_reasons.values()) else "counted"


def table_name(classroom: Classroom, table: TableId) -> TableName:
    return {"id": table, "paper": classroom.past_or_present(-table).name if table < 0 else None}


def fingerprint(answer_id: str, text: str) -> str:
    """It changes with the text, so an answer that is edited waits for the teacher again."""
    return hashed(f"{answer_id} {text}")[:16]


def _answers(
    played: Round, table: TableId, seat: int, name: str, texts: list[str]
) -> Iterator[AnswerView]:
    for own_number, text in enumerate(texts):
        if text:
            question = played.question_number(table, own_number)
            yield _answer_view(played, f"{table}.{seat}.{own_number}", name, question, text)


def _answer_view(
    played: Round, answer_id: str, name: str, question: int | None, text: str
) -> AnswerView:
    return {
        "id": answer_id,
        "name": name,
        "question": question,
        "text": text,
        "mark": played.marks.get(answer_id),
        "cleared": fingerprint(answer_id, text) in played.cleared,
    }
