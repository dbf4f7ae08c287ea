"""A game with bots, at the keyboard."""

import re
from collections.abc import Sequence
from random import Random

from rich.console import Console, Group
from rich.text import Text

from three_card_hanabi.bots import HONEST_BOTS
from three_card_hanabi.engine import (
    Card,
    Colour,
    Game,
    HanabiError,
    Move,
    Record,
    Told,
    View,
    read_move,
)
from three_card_hanabi.engine.moves import slot_letter
from three_card_hanabi.engine.story import (
    how_to_play,
    tell_counts,
    tell_ending,
    tell_told,
    tell_turn,
    with_names,
)
from three_card_hanabi.play.setup import Setup
from three_card_hanabi.terminal.replay import INK, inked
from three_card_hanabi.words import game as game_words
from three_card_hanabi.words import terminal as words
from three_card_hanabi.words.bots import NAMES
from three_card_hanabi.words.grammar import quoted, sentence

YOU = 1


def play(sheet: Setup, bot: str, dice: Random, console: Console) -> Record | None:
    """The finished game, or None if the player left."""
    rules = sheet.rules
    names = (game_words.YOU, *NAMES[: rules.players - 1])
    game = Game.deal(rules, dice.sample(rules.cards, len(rules.cards)))
    bots = {seat: HONEST_BOTS[bot]() for seat in rules.seats}
    console.print(
        Text(sheet.title or game_words.TITLE, style="bold"), Text(words.WELCOME), sep="\n"
    )
    while not game.outcome:
        view = game.view(game.to_move)
        move = (
            _ask(view, names, bot, console)
            if view.seat == YOU
            else bots[view.seat].choose(view).move
        )
        if move is None:
            return None
        game = game.after(move)
        console.print(Text(tell_turn(game.board.history[-1], names, YOU)))
    console.print(_ending(game, names, sheet.questions))
    return Record(game, (words.PLAYER, *names[1:]))


def understood(typed: str, view: View, names: Sequence[str]) -> Move:
    """Takes `p a`, `discard 2`, `tell comet red`, `c 3 1`, `sp g` and the like."""
    verb, *rest = re.findall(r"[^\W\d_]+|\d+", typed.lower()) or [""]
    rest = [word for word in rest if word not in words.FILLERS]
    for kind in ("play", "discard"):
        if verb and kind.startswith(verb) and len(rest) == 1:
            slot = rest[0] if not rest[0].isdecimal() else slot_letter(int(rest[0][:2]) - 1)
            return read_move(f"{kind} {slot}")
    said = [verb, *rest]
    if len(said) == 2 or (len(said) == 3 and any(it.startswith(verb) for it in words.CLUE_VERBS)):
        who, what = said[-2:]
        seats = [str(seat) for seat in view.teammates if names[seat - 1].lower().startswith(who)]
        colours = [colour for colour in Colour if colour.startswith(what.removesuffix("s"))]
        return read_move(
            f"clue {next(iter(seats), who)} {colours[0] if len(colours) == 1 else what}"
        )
    raise HanabiError(words.NOT_UNDERSTOOD.format(text=quoted(typed)))


def _ask(view: View, names: Sequence[str], bot: str, console: Console) -> Move | None:
    console.print(_table(view, names))
    while True:
        try:
            typed = console.input(Text(words.PROMPT, style="bold")).strip()
        except (EOFError, OSError, KeyboardInterrupt, UnicodeDecodeError):
            typed = "quit"
        match typed.lower():
            case "quit" | "q" | "exit":
                console.print(Text(words.GOODBYE))
                return None
            case "help" | "?" | "rules" | "":
                console.print(
                    *(
                        Text.assemble((lead, "bold"), " ", rest)
                        for lead, rest in how_to_play(view.rules)
                    ),
                    sep="\n",
                )
                console.print(Text(words.WELCOME))
            case "hint" | "h":
                choice = HONEST_BOTS[bot]().choose(view)
                console.print(Text(f"{choice.move}. {with_names(choice.why, names)}"))
            case _:
                try:
                    reason = view.why_not(move := understood(typed, view, names))
                except HanabiError as error:
                    reason = str(error)
                if not reason:
                    return move
                console.print(Text(sentence(reason), style="yellow"))


def _table(view: View, names: Sequence[str]) -> Group:
    board, rules = view.board, view.rules
    rows = Text("   ").join(
        Text(
            f"{game_words.COLOURS[colour]} {board.row(colour) or '–'}",
            style=INK.get(colour, colour),
        )
        for colour in rules.palette
    )
    lines = [
        (game_words.ROWS_LABEL, rows),
        (game_words.DISCARDS_LABEL, inked(view.discards) or Text("–")),
        ("", Text(tell_counts(board))),
    ]
    for seat, hand in view.teammates.items():
        lines.append((f"{seat} {names[seat - 1]}", _hand(board.told(seat), hand)))
    lines.append((names[YOU - 1], _hand(view.own, [None] * len(view.own))))
    if board.turns_left:
        lines.append(("", Text(game_words.LAST_ROUND.format(turns=board.turns_left), style="bold")))
    return Group("", *(Text(f"  {label:12}") + text for label, text in lines), "")


def _hand(hand: Sequence[Told], cards: Sequence[Card | None]) -> Text:
    def held(slot: int, told: Told, card: Card | None) -> Text:
        face = inked([card]) if card else Text("?", style="bold")
        return Text(f"{slot_letter(slot).upper()}: ") + face + tell_told(told)

    return Text("    ").join(
        held(slot, *pair) for slot, pair in enumerate(zip(hand, cards, strict=True))
    )


def _ending(game: Game, names: Sequence[str], questions: Sequence[str]) -> Group:
    hands = (Text(f"  {name:12}") + inked(game.hand(seat)) for seat, name in enumerate(names, 1))
    score = words.SCORE.format(score=game.score, most=game.rules.max_score)
    asked = (Text(f"  {n}. {question}") for n, question in enumerate(questions, 1))
    ending = Text(f"\n{score} ", style="bold") + Text(tell_ending(game.board))
    return Group(ending, *hands, Text(f"\n{game_words.LESSON}"), *asked)
