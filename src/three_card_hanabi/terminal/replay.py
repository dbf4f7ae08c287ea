"""A record, told move by move."""

from collections.abc import Iterable

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from three_card_hanabi.engine import Card, Colour, Game, Record, Rules
from three_card_hanabi.engine.story import card_name, tell_changes, tell_ending, tell_turn
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.grammar import printable

INK = {Colour.PURPLE: "magenta", Colour.TEAL: "cyan"}


def told(record: Record, title: str) -> Group:
    game = record.game
    names = [*map(printable, record.names)]
    start = Game.deal(game.rules, game.deck)
    hands = [
        Text(words.DEALT.format(name=name)) + inked(start.hand(seat))
        for seat, name in enumerate(names, start=1)
    ]
    score = words.SCORE.format(score=game.score, most=game.rules.max_score)
    waiting = words.UNFINISHED.format(name=names[game.to_move - 1])
    return Group(
        Text(printable(title), style="bold"),
        *_house_rules(game.rules),
        *hands,
        *([_moves(start, game, names)] if game.turn else []),
        Text(tell_ending(game.board) if game.outcome else waiting),
        Text(f"{score}\n", style="bold"),
    )


def _house_rules(rules: Rules) -> list[Text]:
    changed = tell_changes(rules)
    return [Text(words.HOUSE_RULES.format(settings=changed))] if changed else []


def _moves(game: Game, end: Game, names: list[str]) -> Table:
    number, move, drew, *counts = words.COLUMNS
    columns = [Column(number, justify="right"), Column(move, overflow="fold"), Column(drew)]
    table = Table(*columns, *(Column(count, justify="right") for count in counts), box=None)
    for turn in end.board.history:
        before, game = game, game.after(turn.move)
        drawn = before.pile[: len(before.pile) - len(game.pile)]
        figures = map(str, (game.clue_tokens, game.lives, game.score))
        table.add_row(str(game.turn), Text(tell_turn(turn, names)), inked(drawn), *figures)
    return table


def inked(cards: Iterable[Card]) -> Text:
    return Text(", ").join(Text(card_name(c), style=INK.get(c.colour, c.colour)) for c in cards)
