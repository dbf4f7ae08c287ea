"""Adds the games from a saved history to those that the browser has. Neither loses any.

A game is known by its review's id. A table's code is too short for that: two browsers can each
have given it to a different table.
"""

from dataclasses import replace
from typing import NamedTuple

from three_card_hanabi.engine import Game
from three_card_hanabi.play.ports import KeptGame
from three_card_hanabi.play.table.codes import hashed, new_code
from three_card_hanabi.play.table.table import Table
from three_card_hanabi.site.answering.storage import BrowserStorage, Contents


class Renamed(NamedTuple):
    """What the file's tables and reviews are called in this browser."""

    codes: dict[str, str]
    reviews: dict[str, str]


def merge(storage: BrowserStorage, theirs: Contents) -> Renamed:
    ours = storage.contents()
    games = _games(ours)
    reviews = {review: _id_for(review, game, games) for review, game in _games(theirs).items()}
    codes: dict[str, str] = {}
    for code, saved in theirs.tables.items():
        table = replace(saved, review=reviews[str(saved.review)])
        earlier = {reviews[review] for review, kept in theirs.reviews.items() if kept.code == code}
        if own := _same_table(ours, table, earlier):
            codes[code] = own.code
            if (merged := _further(own, replace(table, code=own.code))) != own:
                storage.save(merged)
        else:
            codes[code] = code
            while storage.has_table(codes[code]):
                codes[code] = new_code()
            storage.save(replace(table, code=codes[code]))
    for review, game in theirs.reviews.items():
        own_game = ours.reviews.get(reviews[review])
        game = replace(game, code=codes.get(str(game.code)))
        if (merged_game := _with_answers(own_game, game) if own_game else game) != own_game:
            storage.save_review(reviews[review], merged_game)
    return Renamed(codes, reviews)


def _games(contents: Contents) -> dict[str, Game]:
    finished = {review: kept.record.game for review, kept in contents.reviews.items()}
    return finished | {
        table.review: table.game
        for table in contents.tables.values()
        if table.review and table.game
    }


def _id_for(review: str, game: Game, ours: dict[str, Game]) -> str:
    """A game that went two ways is two games. Every restore gives the file's the same new id."""
    while own := ours.get(review):
        moves = enumerate(zip(own.moves, game.moves, strict=False))
        if not (
            parting := next((f"{n} {move}" for n, (mine, move) in moves if mine != move), None)
        ):
            break
        review = hashed(f"{review} {parting}")[: len(review)]
    return review


def _same_table(ours: Contents, table: Table, earlier: set[str]) -> Table | None:
    """It is on the same game, or one of the two has gone on from the other's game to a rematch."""
    if past := ours.reviews.get(str(table.review)):
        return ours.tables.get(str(past.code))
    return next(
        (own for own in ours.tables.values() if own.review in {table.review, *earlier}), None
    )


def _further(own: Table, saved: Table) -> Table:
    def reached(table: Table) -> tuple[int, int]:
        return table.game_number, table.game.turn if table.game else 0

    if reached(own) != reached(saved):
        return max(own, saved, key=reached)
    if own.names == saved.names:  # Or someone has withdrawn, and their answers stay away.
        written = {(answer["name"], answer["question"]) for answer in own.written()}
        for answer in saved.written():
            if (answer["name"], answer["question"]) not in written:
                own = own.with_answer(
                    own.names.index(str(answer["name"])) + 1, answer["question"], answer["text"]
                )
    return own


def _with_answers(own: KeptGame, saved: KeptGame) -> KeptGame:
    if own.record.players != saved.record.players:
        return own
    written = {(answer["name"], answer["question"]) for answer in own.answers}
    more = (
        answer for answer in saved.answers if (answer["name"], answer["question"]) not in written
    )
    return replace(own, answers=(*own.answers, *more))
